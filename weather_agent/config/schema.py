"""The types of an agent's YAML file."""

import difflib
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from weather_agent.config.sections import JmesPath, Seconds, Section, Text, Wording, checked_regex, in_seconds

PLACE_FIELDS = ("said", "name", "latitude", "longitude", "timezone", "id")


class ModelSettings(Section):
    base_url: Text | None = None
    """An OpenAI-compatible server. Unset: LM Studio on this machine, then the embedded model."""
    name: Text | None = None
    """A model on the server, or a .gguf file. Unset: the chat model that is loaded."""
    api_key: Text | None = Field(None, repr=False)
    temperature: float = Field(0.1, ge=0, le=2)
    """For answers. Judging and extracting use 0."""
    max_tokens: int = Field(512, gt=0)
    timeout: Seconds = 300  # the first request reads the prompts, which can take a slow machine minutes


class Source(Section):
    tool: Text
    """A tool that only reads, needs no arguments and gives a list of records."""
    label: Text
    """The field that the user says."""
    value: Text
    """The field that the call gets."""


class Naming(Section):
    refines: Text
    """The `with_verdict` value that it says more about."""
    prompt: Text
    message: Text
    """With $question."""
    unless_only: dict[Text, list[Text]] = {}
    """Each value's own words. A message with only those of the judge's values is spared the request."""
    examples: dict[Text, Text] = {}
    """Messages with their replies, each as `the words = value`."""


class Parameter(Section):
    type: Literal["string", "integer", "number", "boolean", "object", "date", "time", "datetime", "place"] = "string"
    description: Text = ""
    enum: list[Any] | dict[str, list[Text]] | None = Field(None, min_length=1)
    """The allowed values, or each value with the words that mean it."""
    pattern: Annotated[Text, AfterValidator(checked_regex)] | None = None
    minimum: float | None = None
    maximum: float | None = None
    many: bool = False
    compose: bool = False
    """The model writes this value. Otherwise it must come from the user or an earlier result."""
    with_verdict: bool = False
    """The model names this enum's value right after the judge's yes, which spares a request."""
    source: Source | None = Field(None, alias="from")
    """Its choices are the rows of another tool's list."""
    format: Text | None = None
    """For a date or time, as in strftime."""
    required: bool | None = None
    """True unless there is a default."""
    default: Any = None
    ask: Wording | None = None

    @model_validator(mode="after")
    def _is_said_as_a_name(self) -> Self:
        """Whatever the type of the id, what the user says is text."""
        if self.source:
            self.type, self.pattern = "string", None
        return self

    @property
    def needed(self) -> bool:
        return self.default is None if self.required is None else self.required

    @property
    def is_numeric(self) -> bool:
        return self.type in ("integer", "number")

    @property
    def is_temporal(self) -> bool:
        return self.type in ("date", "time", "datetime")


class Http(Section):
    url: Text
    method: Annotated[
        Literal["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"], BeforeValidator(lambda m: str(m).upper())
    ] = "GET"
    query: dict[str, Any] = {}
    headers: dict[str, Text] = {}
    body: Any = Field(None, alias="json")
    form: dict[str, Any] | None = None
    error: JmesPath | None = None
    """Where the service's own error message is."""
    expect: dict[JmesPath, Any] = {}
    pick: JmesPath | dict[str, JmesPath] | None = None
    timeout: Seconds = 10

    @model_validator(mode="after")
    def _one_body(self) -> Self:
        if self.body is not None and self.form is not None:
            raise ValueError("a request has either json or form")
        return self


class ToolSpec(Section):
    description: Text = ""
    """For a Python function, its docstring's first paragraph by default."""
    cues: list[Text] = []
    """A few words that help to describe the tool."""
    parameters: dict[str, Parameter] = {}
    naming: list[Naming] = []
    """Requests in which the model narrows down what it named with its verdict, in order."""
    http: Http | None = None
    python: Annotated[str, Field(pattern=r"^.+:\w+$")] | None = None
    """package.module:function, or file.py:function beside this file."""
    command: list[Text] | None = Field(None, min_length=1)
    timeout: Seconds = 30
    """For a command, or for a request that does not give its own."""
    settings: dict[str, Any] = {}
    confirm: bool | Wording | None = Field(None, union_mode="left_to_right")
    """Ask first, in these words if they are given. Unset: yes for whatever may change something."""
    read_only: bool | None = None
    """It changes nothing. Unset: true of a GET or HEAD request alone."""
    summary: Wording | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if [self.http, self.python, self.command].count(None) != 2:
            raise ValueError("a tool needs exactly one of http, python and command")
        if self.settings and not self.python:
            raise ValueError("settings are only for a python tool")
        if not self.description and not self.python:
            raise ValueError("'description' is missing")
        if self.http and "timeout" in self.model_fields_set - self.http.model_fields_set:
            self.http.timeout = self.timeout
        return self

    @property
    def may_change_things(self) -> bool:
        if self.read_only is not None:
            return not self.read_only
        return bool(self.confirm) or not self.http or self.http.method not in ("GET", "HEAD")

    @property
    def is_an_action(self) -> bool:
        """Whether it is known to change things. A function or a command as often only reads."""
        return self.may_change_things and (bool(self.http or self.confirm) or self.read_only is False)

    @property
    def asks_first(self) -> bool:
        if self.confirm is not None:
            return bool(self.confirm)
        return self.may_change_things and not self.python

    @property
    def names(self) -> list[str]:
        """The `$names` that its parameters give: a place also has its fields, as in `${city.latitude}`."""
        names = list(self.parameters)
        for name, parameter in self.parameters.items():
            names += [f"{name}.{field}" for field in (PLACE_FIELDS if parameter.type == "place" else ("said",))]
        return names


class McpServer(Section):
    """An entry of mcp.json. Keys that only other clients read are passed over."""

    command: Text | None = None
    args: list[Text] = []
    env: dict[str, Text] = {}
    cwd: Text | None = None
    url: Text | None = None
    headers: dict[str, Text] = {}
    type: Text | None = None
    """`sse` for a server that has only the older transport."""
    disabled: bool = False
    tools: list[Text] | None = None
    """The tools to keep. Unset: all."""
    timeout: Annotated[Seconds, BeforeValidator(in_seconds)] = 30
    """For starting, and for each call. From 1,000 up it is in milliseconds, as LM Studio has it."""

    @model_validator(mode="before")
    @classmethod
    def _without_other_clients_keys(cls, data: object) -> object:
        """A slip of one of our own keys is still an error."""
        if not isinstance(data, dict):
            return data
        own = list(cls.model_fields)
        return {key: value for key, value in data.items() if difflib.get_close_matches(str(key), own, cutoff=0.8)}

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("a server needs either command or url")
        return self


class Example(Section):
    say: Text = ""
    tool: Text | None = None
    arguments: dict[str, Any] = {}
    reply: Text | None = None
    """For a message that needs no tool: the name of one of the agent's `replies`."""
    facts: Text = ""
    """With `answer`: shows the answer stage how to speak."""
    answer: Text = ""
    stage: Literal["extract", "reply"] | None = None
    """Keeps it out of the judge's prompt: it shows only how to extract, or how to name a set reply."""
    results: dict[str, Any] | None = None
    """For a case: what each tool returns. With these, the whole turn is run and no real tool."""
    answer_has: list[Text] = []
    """For a case: words that the reply must have."""
    turns: list[Example] = []
    """A dialogue, in place of `say`."""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if bool(self.say.strip()) == bool(self.turns) or any(turn.turns for turn in self.turns):
            raise ValueError("an example needs either say, or turns that each have say")
        if bool(self.facts) != bool(self.answer):
            raise ValueError("facts and answer go together")
        return self


class Exchange(Section):
    user: Text
    assistant: Text


class PromptTexts(Section):
    """Whatever is left out comes from agents/_defaults.yaml."""

    judge: Text = ""
    extract: Text = ""
    answer: Text = ""
    check: Text = ""
    reply: Text = ""
    """The system message for questions that need no tool."""
    set_reply: Text = ""
    """The instruction for naming a set reply, after the judge's no."""
    system: Text = ""
    judge_message: Text = ""
    extract_message: Text = ""
    answer_message: Wording = ""
    primer: list[Exchange] | None = None
    """Shown to the judge before the agent's own examples. Unset: examples about other tools."""


class AgentConfig(Section):
    name: Text
    role: Text = ""
    refusal: Wording | None = None
    """The reply when no tool fits. Unset: the model answers in role."""
    replies: dict[Annotated[str, Field(pattern=r"^\w+$")], Wording] = {}
    """Set replies, such as to a greeting. The judge may name one after its no."""
    model: ModelSettings = Field(default_factory=ModelSettings)
    max_steps: int = Field(1, ge=1, le=50)
    prompts: PromptTexts = Field(default_factory=PromptTexts)
    tools: dict[Annotated[str, Field(pattern=r"^[\w.-]+$")], ToolSpec] = {}
    mcp_servers: dict[str, McpServer] = {}
    examples: list[Example] = []
    suggestions: list[Text] = []
    """Questions to offer a newcomer. Unset: some of the examples."""

    @model_validator(mode="after")
    def _has_tools(self) -> Self:
        if not self.tools and not self.mcp_servers:
            raise ValueError("'tools' is missing")
        return self

    @property
    def openers(self) -> list[str]:
        """Examples that a newcomer could begin with."""
        if self.suggestions:
            return self.suggestions
        first = [(example.turns or [example])[0] for example in self.examples]
        fullest_first = sorted(first, key=lambda each: -sum(map(bool, each.arguments.values())))
        return [each.say for each in fullest_first if each.tool]
