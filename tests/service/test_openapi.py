"""Schemathesis against our own server on loopback, with a real job among the values that it tries."""

import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from tests.service.serving import FIREMAN, finding_ids, finished, upload

CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]
QUICK = settings(
    max_examples=12, deadline=None, database=None, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
)


def test_no_request_gives_a_500_or_an_undescribed_answer(client):
    job = upload(client, {"a.txt": FIREMAN})
    real = {"job": job.rpartition("/")[2], "finding": finding_ids(client, job)[0]}
    schema = schemathesis.openapi.from_dict(client.get("/openapi.json").json())
    operations = sorted((found.ok() for found in schema.get_all_operations()), key=lambda o: o.method == "delete")
    answered = set()
    for operation in operations:
        cases = operation.as_strategy()
        if operation.body:
            cases |= operation.as_strategy(generation_mode=schemathesis.GenerationMode.NEGATIVE)

        @seed(1)
        @QUICK
        @given(case=cases)
        def check(case):
            if case.method != "DELETE" or case.path != "/v1/jobs/{job}":
                case.path_parameters = {k: real.get(k, v) for k, v in (case.path_parameters or {}).items()}
            if case.call_and_validate(base_url=str(client.base_url), checks=CHECKS).status_code < 300:
                answered.add(case.path)

        check()
        finished(client, job)  # Some routes start it again.
    assert {"/correct", "/v1/analyze", "/v1/score", "/v1/jobs/{job}/results", "/v1/jobs/{job}/apply"} <= answered
