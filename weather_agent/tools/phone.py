"""Where a Chinese mobile number was issued, from an offline table."""

from weather_agent.errors import ToolError
from weather_agent.results import Context


def locate(number: str, context: Context) -> dict[str, str]:
    try:
        from phonenumbers import carrier, geocoder, is_valid_number, parse
    except ImportError:
        raise ToolError('this needs the phone extra: pip install ".[phone]" in the project\'s folder') from None
    parsed = parse(number, "CN")
    if not is_valid_number(parsed):
        raise ToolError(f"{number} is not a mobile number in use in China")
    return {
        "region": geocoder.description_for_number(parsed, context.language),
        "carrier": carrier.name_for_number(parsed, context.language),
    }
