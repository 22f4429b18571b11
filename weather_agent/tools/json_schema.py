"""Parameters from a JSON Schema, as a function's annotations or an MCP server give it, and back."""

from typing import Any

from weather_agent.config.schema import Parameter
from weather_agent.support.templates import as_text

_DEEPEST, _DEEPEST_SHOWN = 12, 3
_FORMATS = {"date": "date", "time": "time", "date-time": "datetime"}


def parameter_from(schema: dict[str, Any], required: bool, root: dict[str, Any] | None = None) -> Parameter:
    outer = _plain(schema, root or schema)
    many = outer.get("type") == "array"
    one = _plain(outer.get("items") or {}, root or schema) if many else outer
    enum = [value for value in one.get("enum") or [] if value is not None]
    kind = one.get("type") if one.get("type") in ("integer", "number", "boolean", "object") else "string"
    if one.get("type") == "array":  # a list of lists is written whole, as an object is
        kind = "object"
    fields = {
        "type": _FORMATS.get(one.get("format", ""), kind),
        "description": " ".join(as_text(outer.get("description")).split()),
        "enum": enum if enum and kind not in ("boolean", "object") else None,
        "many": many,
        "required": required,
    }
    if kind == "object":
        fields["description"] = f"{_outline(one, root or schema)} {fields['description']}".strip()
    if kind in ("integer", "number"):
        step = 1 if kind == "integer" else 1e-9
        fields["minimum"] = _bound(one.get("minimum"), one.get("exclusiveMinimum"), step)
        fields["maximum"] = _bound(one.get("maximum"), one.get("exclusiveMaximum"), -step)
    return Parameter.model_validate(fields)


def _bound(inclusive: float | None, exclusive: float | bool | None, step: float) -> float | None:
    """Draft 4 has a boolean beside the bound, where later drafts have a bound of their own."""
    if exclusive is True and inclusive is not None:
        return inclusive + step
    if exclusive is None or isinstance(exclusive, bool):
        return inclusive
    return exclusive + step


def _plain(schema: Any, root: dict[str, Any], depth: int = 0) -> dict[str, Any]:
    """With references followed, `allOf` merged, and a union made one enum or its first real option."""
    if not isinstance(schema, dict) or depth > _DEEPEST:
        return {}
    merged = _plain(_referred_to(schema.get("$ref"), root), root, depth + 1)
    for part in schema.get("allOf") or []:
        merged |= _plain(part, root, depth + 1)
    options = [_plain(each, root, depth + 1) for each in schema.get("anyOf") or schema.get("oneOf") or []]
    options = [each for each in options if each.get("type") != "null" and each.get("not") != {}]
    if options and all("enum" in each for each in options):
        merged |= {"type": options[0].get("type"), "enum": [*each["enum"] for each in options]}
    elif options:
        merged |= options[0]
    merged |= {key: value for key, value in schema.items() if key not in ("$ref", "allOf", "anyOf", "oneOf")}
    if "const" in merged:
        merged["enum"] = [merged["const"]]
    if isinstance(kinds := merged.get("type"), list):
        merged["type"] = next((kind for kind in kinds if kind != "null"), "string")
    if not merged.get("type") and merged.get("enum") and all(type(value) is int for value in merged["enum"]):
        merged["type"] = "integer"
    return merged


def _referred_to(reference: object, root: dict[str, Any]) -> Any:
    if not isinstance(reference, str) or not reference.startswith("#/"):
        return None
    found: Any = root
    for key in reference[2:].split("/"):
        found = found.get(key.replace("~1", "/").replace("~0", "~")) if isinstance(found, dict) else None
    return found


def _outline(schema: Any, root: dict[str, Any], depth: int = 0) -> str:
    """A nested value's shape, for the model to follow."""
    schema = _plain(schema, root)
    if depth < _DEEPEST_SHOWN and schema.get("type") == "array":
        return f"[{_outline(schema.get('items'), root, depth + 1)}]"
    if depth < _DEEPEST_SHOWN and schema.get("properties"):
        fields = (f"{key}: {_outline(each, root, depth + 1)}" for key, each in schema["properties"].items())
        return f"{{{', '.join(fields)}}}"
    return " | ".join(map(as_text, schema.get("enum") or [schema.get("type") or "string"]))


def schema_of(parameter: Parameter, options: list[Any]) -> dict[str, Any]:
    """One value, or a list of them. Places and times are given in words."""
    is_text = parameter.type == "place" or parameter.is_temporal or any(isinstance(each, str) for each in options)
    one: dict[str, Any] = {"type": "string" if is_text else parameter.type} | ({"enum": options} if options else {})
    if parameter.type == "object" and parameter.description.startswith("["):
        one = {"type": "array"}
    return {"type": "array", "items": one} if parameter.many else one
