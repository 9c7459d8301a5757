"""Put a provider's scores over the heuristic's, and say where each score came from."""

from collections.abc import Mapping

from bias_agent.scoring.providers.heuristic import unread_warnings
from bias_agent.scoring.report import Report, remark
from bias_agent.scoring.values import DIMENSIONS, clamp_scores


def with_provider_scores(report: Report, provider: str, answer: Mapping[str, float], reads_all: bool) -> Report:
    """The heuristic's evidence is dropped for the provider's dimensions, because it does not explain them.

    Unless the provider `reads_all` our languages, the remarks on sentences that went unread stay.
    """
    answer = clamp_scores(answer)
    given = {name: score for name, score in answer.items() if name in report.scores}
    evidence = [
        item for item in report.evidence if item.dimension not in given or (item.kind == "unassessed" and not reads_all)
    ]
    stale = unread_warnings(report.evidence)
    warnings = [warning for warning in report.warnings if warning not in stale] + unread_warnings(evidence)
    if unknown := [str(name) for name in answer if name not in DIMENSIONS]:
        warnings.append(f"Ignored from {provider}: {', '.join(unknown)}. The dimensions are {', '.join(DIMENSIONS)}.")
    for name in report.scores:
        if name in given:
            evidence.append(remark(name, "provider", f"scored by {provider}, which names no words", given[name]))
        else:
            evidence.append(remark(name, "heuristic", f"{provider} has no such score, so this is the heuristic's"))
    return report.model_copy(
        update={
            "scores": report.scores | given,
            "evidence": evidence,
            "unassessed": [name for name in report.unassessed if name not in given],
            "warnings": warnings,
            "provider": provider,
        }
    )


def without_provider(report: Report, provider: str, cause: str) -> Report:
    warning = f"The provider {provider} was not used, because {cause}. These scores are the heuristic's."
    return report.model_copy(update={"warnings": [warning, *report.warnings]})
