"""Where a Chinese mobile number was issued, from an offline table."""

from importlib.util import find_spec

lazy from phonenumbers import carrier, geocoder, is_valid_number, parse

from weather_agent.config.loading import phrase
from weather_agent.errors import ToolError
from weather_agent.turn import Context, read_only


@read_only
def locate(number: str, context: Context) -> dict[str, str]:
    if not find_spec("phonenumbers"):
        raise ToolError('this needs the phone extra: pip install ".[phone]" in the project\'s folder')
    parsed = parse(number, "CN")
    if not is_valid_number(parsed):
        raise ToolError(f"{number} is not a mobile number in use in China")
    region, unknown = geocoder.description_for_number(parsed, context.language), phrase("unknown", context.language)
    # For the newer prefixes, the table knows only the country.
    is_known = region and region != geocoder.country_name_for_number(parsed, context.language)
    return {
        "region": region if is_known else unknown,
        "carrier": carrier.name_for_number(parsed, context.language) or unknown,
    }
