"""Parameters from a JSON Schema, as a function's annotations or an MCP server give it, and back."""

from typing import Any

from weather_agent.config.schema import Parameter
from weather_agent.support.templates import as_text

_FORMATS = {"date": "date", "time": "time", "date-time": "datetime"}


def parameter_from(schema: dict[str, Any], required: bool, root: dict[str, Any] | None = None) -> Parameter:
    outer = _plain(schema, root or schema)
    many = outer.get("type") == "array"
    one = _plain(outer.get("items") or {}, root or schema) if many else outer
    enum = [value for value in one.get("enum") or [one.get("const")] if value is not None]
    kind = one.get("type") if one.get("type") in ("integer", "number", "boolean", "object") else "string"
    fields = {
        "type": _FORMATS.get(one.get("format", ""), kind),
        "description": " ".join(as_text(outer.get("description")).split()),
        "enum": enum if enum and kind not in ("boolean", "object") else None,
        "many": many,
        "required": required,
    }
    if kind == "object" and one.get("properties"):
        fields["description"] = f"{fields['description']} {{{', '.join(one['properties'])}}}".strip()
    if kind in ("integer", "number"):
        step = 1 if kind == "integer" else 1e-9
        fields["minimum"] = one["exclusiveMinimum"] + step if "exclusiveMinimum" in one else one.get("minimum")
        fields["maximum"] = one["exclusiveMaximum"] - step if "exclusiveMaximum" in one else one.get("maximum")
    return Parameter.model_validate(fields)


def _plain(schema: Any, root: dict[str, Any]) -> dict[str, Any]:
    """With a reference followed, and the "or null" of an optional value left out."""
    schema = schema if isinstance(schema, dict) else {}
    options = [each for each in schema.get("anyOf") or schema.get("oneOf") or [] if each != {"type": "null"}]
    schema = (options[0] if options and isinstance(options[0], dict) else {}) | schema
    schema = root.get("$defs", {}).get(str(schema.get("$ref")).rpartition("/")[2], {}) | schema
    if isinstance(kinds := schema.get("type"), list):
        schema = schema | {"type": next((kind for kind in kinds if kind != "null"), "string")}
    return dict(schema)


def schema_of(parameter: Parameter, options: list[Any]) -> dict[str, Any]:
    """One value, or a list of them. Places and times are given in words."""
    is_text = parameter.type == "place" or parameter.is_temporal or any(isinstance(each, str) for each in options)
    one: dict[str, Any] = {"type": "string" if is_text else parameter.type} | ({"enum": options} if options else {})
    return {"type": "array", "items": one} if parameter.many else one
