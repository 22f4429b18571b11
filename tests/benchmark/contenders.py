"""weather-agent and its peers, each set up as its own docs advise. Each gives a function from question to answer."""

ROLE = "You are a weather assistant. Answer in one sentence, in the user's language."
MODEL, MAX_TOKENS, TEMPERATURE = "test-model", 128, 0.1
NO_THINKING = {"chat_template_kwargs": {"enable_thinking": False}}


def ours(url, on_call):
    from weather_agent import Agent
    from weather_agent.turn import AnswerText

    agent = Agent.load("weather", base_url=url)

    def ask(question):
        agent.reset()
        for event in agent.run(question):
            if isinstance(event, AnswerText):
                on_call(None, None)
        return event

    return ask


def _tool(on_call):
    def get_weather(city: str = "", day: str = "today") -> str:
        """Get the weather.

        Args:
            city: The city.
            day: The day, in the user's words.
        """
        return on_call(city, day)

    return get_weather


def plain_pipeline(url, on_call):
    import openai

    client = openai.OpenAI(base_url=url, api_key="none")

    def say(system, user, max_tokens):
        messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
        reply = client.chat.completions.create(
            model=MODEL, messages=messages, max_tokens=max_tokens, temperature=TEMPERATURE, extra_body=NO_THINKING
        )
        return reply.choices[0].message.content

    def ask(question):
        judge = "Reply yes if a weather forecast would answer the message, otherwise no."
        if "yes" not in say(judge, f"「{question}」Needs a forecast?", 1).lower():
            return None
        city = say(
            "Reply with the name of the city in the message, and nothing else.", f"Message: {question}\nCity?", 16
        )
        return say(ROLE, f"Weather: {on_call(city.strip(), None)}\nQuestion: {question}", MAX_TOKENS)

    return ask


def pydantic_agent(url, role, tools):
    from pydantic_ai import Agent
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    model = OpenAIChatModel(MODEL, provider=OpenAIProvider(base_url=url, api_key="none"))
    settings = {"max_tokens": MAX_TOKENS, "temperature": TEMPERATURE, "extra_body": NO_THINKING}
    return Agent(model, instructions=role, tools=tools, model_settings=settings)


def pydantic_ai(url, on_call):
    from pydantic_ai import UsageLimits

    agent = pydantic_agent(url, ROLE, [_tool(on_call)])
    return lambda question: agent.run_sync(question, usage_limits=UsageLimits(request_limit=3)).output


def langchain(url, on_call):
    from langchain.agents import create_agent
    from langchain.tools import tool
    from langchain_openai import ChatOpenAI

    model = ChatOpenAI(
        model=MODEL,
        base_url=url,
        api_key="none",
        max_tokens=MAX_TOKENS,
        temperature=TEMPERATURE,
        extra_body=NO_THINKING,
    )
    agent = create_agent(model, tools=[tool(_tool(on_call), parse_docstring=True)], system_prompt=ROLE)
    return lambda question: (
        agent.invoke({"messages": [("user", question)]}, {"recursion_limit": 6})["messages"][-1].content
    )


ALL = {"weather-agent": ours, "plain pipeline": plain_pipeline, "pydantic-ai": pydantic_ai, "LangChain": langchain}
