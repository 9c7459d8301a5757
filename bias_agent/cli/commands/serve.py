"""`bias-agent serve`: the review page and the HTTP API."""

from typing import Annotated

import typer

from bias_agent.cli import options
from bias_agent.cli.terminal import say, warn


def register(app: typer.Typer) -> None:
    app.command("serve")(serve)


def serve(
    port: Annotated[int, typer.Option("--port", min=0, max=65535, metavar="N", help="0 takes any free port.")] = 8000,
    host: Annotated[
        str, typer.Option("--host", metavar="ADDRESS", help="Beyond this machine, it needs BIAS_AGENT_TOKEN.")
    ] = "127.0.0.1",
    mode: options.ModeOption = "auto",
    language: options.LanguageOption = None,
    config: options.ConfigOption = None,
) -> None:
    """Serve the review page for editors, and the HTTP API."""
    from bias_agent.service import server
    from bias_agent.service.app import create_app
    from bias_agent.service.guard import is_loopback

    token = server.token_for(host)
    with server.listen(host, port) as listener:
        agent = options.make_agent(mode, config)
        app = create_app(agent, language=language, token=token)
        if not is_loopback(host):
            warn("this is plain HTTP, so others on the network can read the text and the token; put HTTPS in front")
        say(f"Open {server.address(listener)} in your browser. Mode: {agent.mode}. Press Ctrl+C to stop.")
        server.run(app, listener)
