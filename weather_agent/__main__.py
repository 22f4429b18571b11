from weather_agent.cli import run

run()
