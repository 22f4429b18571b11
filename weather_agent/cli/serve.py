"""`serve`."""

import os
import socket
from argparse import Namespace

import uvicorn

from weather_agent.agent import Agent
from weather_agent.cli.console import Console
from weather_agent.errors import ConfigError
from weather_agent.support.plumbing import is_loopback
from weather_agent.web.app import create_app


def serve_agent(agent: Agent, options: Namespace, console: Console) -> int:
    key, local = options.key or os.environ.get("WEATHER_AGENT_SERVE_KEY"), is_loopback(options.host)
    if not local and not key:
        raise ConfigError(f"serving on {options.host} needs a key: set WEATHER_AGENT_SERVE_KEY or --key")
    family = socket.AF_INET6 if ":" in options.host else socket.AF_INET
    try:
        listener = socket.create_server((options.host, options.port), family=family)
    except (OSError, OverflowError) as error:
        raise ConfigError(f"cannot listen on {options.host}:{options.port}: {error}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each reply waits 40 ms for an ACK
    console.get_ready(agent)
    host = f"[{options.host}]" if family == socket.AF_INET6 else options.host
    console.tell(f"{agent.config.name} is at http://{host}:{listener.getsockname()[1]}/ (API under /v1)")
    app = create_app(agent, key, local, options.workers)
    config = uvicorn.Config(app, log_level="info" if options.trace else "critical", timeout_graceful_shutdown=1)
    uvicorn.Server(config).run([listener])
    return 0
