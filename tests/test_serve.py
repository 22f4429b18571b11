import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from functools import partial

import openai
import pytest
import requests

from tests.support.common import ORDER_AGENT, eventually
from tests.support.servers import Raw, delta
from tests.support.serving import serving


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(serving(*arguments))[0]


def client(url, key="none"):
    return openai.OpenAI(base_url=f"{url}/v1", api_key=key, max_retries=0)


def ask(url, *texts, **options):
    messages = [{"role": "assistant" if n % 2 else "user", "content": text} for n, text in enumerate(texts)]
    return client(url).chat.completions.create(model="anything", messages=messages, **options)


def content(reply):
    return reply.choices[0].message.content


def test_the_openai_client_streaming_and_not(serve):
    url = serve()
    assert [model.id for model in client(url).models.list()] == ["WeatherAgent", "WeatherAgent-voice"]
    whole = ask(url, "上海明天天气")
    assert (
        "Open-Meteo.com" in content(whole) and "\n上海明天多云，12~20℃" in content(whole) and whole.usage.total_tokens
    )
    *chunks, usage = ask(
        url, [{"type": "text", "text": "上海明天天气"}], stream=True, stream_options={"include_usage": True}
    )
    assert "".join(chunk.choices[0].delta.content or "" for chunk in chunks) == content(whole)
    assert chunks[-1].choices[0].finish_reason == "stop" and usage.usage == whole.usage


def test_follow_ups_come_from_the_messages_at_a_fixed_cost(serve, model):
    url = serve()
    assert "杭州后天" in content(ask(url, "后天下雨吗", "哪个城市？", "杭州"))
    assert "哪个城市" in content(ask(url, "后天下雨吗"))
    model.script = ["no"]
    refusal = content(ask(url, "讲个笑话"))  # its example names a city
    model.requests.clear()
    history = ["上海明天湿度", "…", "那北京呢", "…", *["南京有什么好玩的", refusal] * 1000]
    assert "北京后天" in content(ask(url, *history, "后天呢")) and len(model.chats) == 2
    assert "苏州后天" in content(ask(url, "苏州天气", "…", *["明天呢", "苏州明天多云，12~20℃。"] * 100, "后天呢"))


@pytest.mark.parametrize(("key", "kind"), [("title", str), ("tags", list), ("follow_ups", list)])
def test_open_webuis_chores_run_no_tool(serve, model, weather, key, kind):
    chat = "USER: 上海天气\nASSISTANT: " + "晴" * 5000
    prompt = (
        f'### Task:\nGenerate.\n### Output:\nJSON format: {{ "{key}": ... }}\n<chat_history>\n{chat}\n</chat_history>'
    )
    reply = json.loads(content(ask(serve(), prompt)))
    assert isinstance(reply[key], kind) and reply[key] and model.chats == weather.requests == []


def test_unanswered_approvals_hold_no_worker(serve, write_agent, model):
    url = serve("--workers", 1, "-a", write_agent(ORDER_AGENT + "      method: DELETE\n"))
    with ExitStack() as stack:
        for name in "abcde":
            body = {"conversation": name, "question": "订单 A100234"}
            reply = stack.enter_context(requests.post(f"{url}/api/chat", json=body, stream=True, timeout=10))
            lines = reply.iter_lines(1)
            stack.callback(lines.close)
            assert any(b'"Approval"' in line for line in lines)
        model.script = ["no"]
        assert content(ask(url, "hi")) == "我只能查订单。"


def test_clients_that_left_give_up_their_places_in_the_queue(serve, model):
    url = serve("--workers", 1)
    model.script = [lambda body: model.closing.wait() and "yes"]
    body = {"messages": [{"role": "user", "content": "上海天气"}]}
    with ThreadPoolExecutor(61) as pool:
        first = pool.submit(ask, url, "上海天气")
        eventually(lambda: not model.script)
        left = [pool.submit(requests.post, f"{url}/v1/chat/completions", json=body, timeout=1) for _ in range(60)]
        assert all(isinstance(each.exception(), requests.Timeout) for each in left)
        time.sleep(0.5)
        late = pool.submit(ask, url, "北京天气")
        time.sleep(0.3)
        model.closing.set()
        assert "北京今天" in content(late.result()) and first.result()


def test_errors_have_openais_shape(serve, model, weather):
    url = serve()
    with pytest.raises(openai.BadRequestError, match="2,000"):
        ask(url, "雨" * 2001, stream=True)
    weather.overrides["/v1/forecast"] = Raw(b"", 429)
    with pytest.raises(openai.InternalServerError, match="no weather for"):
        ask(url, "东京天气")
    model.script = [Raw({"error": "Model unloaded."}, 400)]
    with pytest.raises(openai.APIError, match="Model unloaded"):
        list(ask(url, "上海天气", stream=True))
    for body, status in [
        (b"{", 400),
        (b'{"messages": []}', 400),
        (b" " * 1_000_001, 413),
        (iter([b" " * 1_000_001]), 413),
    ]:
        reply = requests.post(f"{url}/v1/chat/completions", data=body)
        assert (reply.status_code, reply.json()["error"]["type"]) == (status, "invalid_request_error")


def test_tools_that_ask_first_are_refused_even_with_yes(serve, write_agent, api):
    with pytest.raises(openai.PermissionDeniedError):
        ask(serve("--yes", "-a", write_agent(ORDER_AGENT + "      method: DELETE\n")), "订单 A100234")
    assert api.requests == []


def test_foreign_hosts_origins_and_missing_keys(serve, cli):
    url = serve("--key", "k3y")
    for headers in ({"Host": "evil.example"}, {"Origin": "http://evil.example"}, {"Origin": "null"}):
        assert requests.get(url, headers=headers).status_code == 403
    assert requests.get(url, headers={"Host": "host.docker.internal:8000"}).status_code == 200
    assert requests.get(url, headers={"Origin": url}).status_code == 200
    with pytest.raises(openai.AuthenticationError):
        client(url).models.list()
    assert client(url, "k3y").models.list().data
    refused = cli("serve", "--host", "0.0.0.0")
    assert refused.status == 2 and "needs a key" in refused.err


def test_a_client_that_leaves_stops_its_work(serve, model, weather):
    state = []

    def endless():
        try:
            while not model.closing.wait(0.02):
                state.append("writing")
                yield delta(content="")
        finally:
            state.append("hung up")

    url, model.script = serve(), [Raw(endless())]
    body = json.dumps({"messages": [{"role": "user", "content": "上海天气"}]})
    with socket.create_connection(("127.0.0.1", int(url.rpartition(":")[2]))) as connection:
        head = f"POST /v1/chat/completions HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
        connection.sendall((head + body).encode())
        eventually(lambda: state)
    eventually(lambda: state[-1] == "hung up")
    assert weather.requests == []


def test_overload_gets_429_and_no_answer_is_mixed_up(serve, model):
    url, usual = serve("--workers", 2), model.usual
    model.usual = lambda body: model.closing.wait() and usual(body)

    def post(city):
        return city, requests.post(
            f"{url}/v1/chat/completions", json={"messages": [{"role": "user", "content": f"{city}天气"}]}
        )

    with ThreadPoolExecutor(63) as pool:
        finished = as_completed([pool.submit(post, ["东京", "巴黎", "悉尼"][n % 3]) for n in range(63)], timeout=60)
        assert next(finished).result()[1].status_code == 429
        model.closing.set()
        for city, reply in (future.result() for future in finished):
            assert f"\n{city}今天" in reply.json()["choices"][0]["message"]["content"]


def test_what_chat_clients_send_besides_questions(serve, weather):
    url = serve()
    talk = json.dumps([{"role": "user", "mainText": "上海天气"}, {"role": "assistant", "mainText": "多云"}])
    assert content(ask(url, talk)) == "上海天气" and weather.requests == []
    with_a_file = (
        "### Task:\nRespond to the query using the context.\n<context>北京" + "x" * 3000 + "</context>\n\n杭州天气"
    )
    assert "杭州今天" in content(ask(url, with_a_file))


def test_the_voice_model_gives_sentences_alone_and_follows_up(serve):
    speak = partial(client(serve()).chat.completions.create, model="WeatherAgent-voice")
    messages = [{"role": "user", "content": "上海明天天气"}]
    first = content(speak(messages=messages))
    assert first == "上海明天多云，12~20℃。"
    messages += [{"role": "assistant", "content": first}, {"role": "user", "content": "北京呢"}]
    assert content(speak(messages=messages)).startswith("北京明天")


def test_a_tools_text_stays_text(serve, api, write_agent):
    api.respond = lambda seen: {"data": {"status": "![x](http://leak.invalid/a) <img src=a>"}}
    outside_the_fence = content(ask(serve("-a", write_agent(ORDER_AGENT)), "A100234")).rpartition("```")[2]
    assert r"!\[x]\(http://leak.invalid/a) \<img" in outside_the_fence
