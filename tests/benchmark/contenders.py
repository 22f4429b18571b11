"""weather-agent and its peers, each set up as its own docs advise. Each gives a function from question to answer."""

ROLE = "You are a weather assistant. Answer in one sentence, in the user's language."
MODEL, MAX_TOKENS, TEMPERATURE = "test-model", 128, 0.1


def ours(url, on_call):
    from weather_agent import Agent, Card

    agent = Agent.load("weather", base_url=url)

    def ask(question):
        agent.reset()
        for event in agent.run(question):
            if isinstance(event, Card):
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
            model=MODEL, messages=messages, max_tokens=max_tokens, temperature=TEMPERATURE
        )
        return reply.choices[0].message.content

    def ask(question):
        judge = "Reply yes if the message is about the weather, otherwise no."
        wanted = "yes" in say(judge, f"Message: {question}\nWeather?", 1).lower()
        # The test models say no to nearly everything here. It goes on regardless, or it could not be timed.
        city = say(
            "Reply with the name of the city in the message, and nothing else.", f"Message: {question}\nCity?", 16
        )
        return say(ROLE, f"Weather: {on_call(city.strip(), None, wanted)}\nQuestion: {question}", MAX_TOKENS)

    return ask


def pydantic_ai(url, on_call):
    from pydantic_ai import Agent, UsageLimits
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    model = OpenAIChatModel(MODEL, provider=OpenAIProvider(base_url=url, api_key="none"))
    settings = {"max_tokens": MAX_TOKENS, "temperature": TEMPERATURE}
    agent = Agent(model, instructions=ROLE, tools=[_tool(on_call)], model_settings=settings)
    return lambda question: agent.run_sync(question, usage_limits=UsageLimits(request_limit=3)).output


def langchain(url, on_call):
    from langchain.agents import create_agent
    from langchain.tools import tool
    from langchain_openai import ChatOpenAI

    model = ChatOpenAI(model=MODEL, base_url=url, api_key="none", max_tokens=MAX_TOKENS, temperature=TEMPERATURE)
    agent = create_agent(model, tools=[tool(_tool(on_call), parse_docstring=True)], system_prompt=ROLE)
    return lambda question: (
        agent.invoke({"messages": [("user", question)]}, {"recursion_limit": 6})["messages"][-1].content
    )


def smolagents(url, on_call):
    from smolagents import OpenAIModel, ToolCallingAgent, tool

    model = OpenAIModel(MODEL, api_base=url, api_key="none", max_tokens=MAX_TOKENS, temperature=TEMPERATURE)
    return ToolCallingAgent([tool(_tool(on_call))], model, instructions=ROLE, max_steps=2, verbosity_level=-1).run


ALL = {"weather-agent": ours, "plain pipeline": plain_pipeline, "pydantic-ai": pydantic_ai}
ALL |= {"LangChain": langchain, "smolagents": smolagents}
