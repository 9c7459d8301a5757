"""The application: the routes and the page, behind the guard."""

from pathlib import Path

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Response
from fastapi.security import HTTPBearer

from bias_agent import __version__
from bias_agent.agent import BiasAgent
from bias_agent.service.context import Context
from bias_agent.service.errors import REFUSALS, add_handlers
from bias_agent.service.guard import Guard
from bias_agent.service.limits import Limits
from bias_agent.service.routes import book, jobs, legacy, texts

# Stated here because Windows' registry often gives .js a type that browsers refuse to run.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def create_app(
    agent: BiasAgent, *, language: str | None = None, token: str | None = None, limits: Limits | None = None
) -> FastAPI:
    """`language` is for requests that name none. Without a `token`, only requests to a loopback name are answered."""
    limits = limits or Limits()
    app = FastAPI(
        title="bias-agent",
        version=__version__,
        description="Find and rewrite gender bias. Offsets count code points.",
        docs_url=None,  # Both pages would load scripts from the internet.
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.context = context = Context(agent, language, limits)
    _ = context.detector  # A wrong provider in the environment should stop the start, not each request.
    described = [Depends(HTTPBearer(auto_error=False))] if token else []  # For OpenAPI only; the guard checks it.
    for routes in (legacy, texts, jobs, book):
        app.include_router(routes.router, responses=REFUSALS, dependencies=described)
    app.include_router(_page(), include_in_schema=False)
    add_handlers(app)
    app.add_middleware(Guard, token=token, limits=limits)
    return app


def _page() -> APIRouter:
    router = APIRouter()
    files = {path.name: path for path in (Path(__file__).parent / "static").iterdir() if path.suffix in _TYPES}

    @router.get("/static/{name}")
    def static(name: str) -> Response:
        if name not in files:
            raise HTTPException(404, "Not Found")
        return Response(files[name].read_bytes(), media_type=_TYPES[files[name].suffix])

    @router.get("/")
    def index() -> Response:
        return static("index.html")

    return router
