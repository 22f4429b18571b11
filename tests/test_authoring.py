import json
import re
from pathlib import Path

import pytest

from tests.support.common import ORDER_AGENT, ROOT
from weather_agent import Agent


def test_init_passes_check_and_never_overwrites(cli):
    assert cli("init", "orders").status == 0
    checked = cli("check", "orders.yaml")
    assert checked.status == 0 and "get_order: GET" in checked.out
    Path("orders.yaml").write_text("mine")
    assert cli("init", "orders").status == 2 and Path("orders.yaml").read_text() == "mine"


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("refusal:", "refusl:", 3, "did you mean 'refusal'"),
        ("    cues:", "    cue:", 7, "did you mean 'cues'"),
        ("role:", "name:", 2, "repeated"),
        ("$order_id", "$orderid", 11, "did you mean 'order_id'"),
        ("$order_id", "$ERP_UNSET", 11, "ERP_UNSET is not set"),
        ("API/orders", "https://$order_id/x", 11, "scheme or host"),
        ("[A-Z]", "[A-Z", 9, "bad pattern"),
        ("description: 订单号", "type: int", 9, "did you mean 'integer'"),
        ("data.eta", "data..eta", 12, "JMESPath"),
        ("    cues", "\tcues", 7, "indent with spaces"),
        ("tools:", "examples: [{say: x, tool: get_ordr}]\ntools:", 4, "did you mean 'get_order'"),
        ("tools:", "examples: [{say: x, tool: get_order, arguments: {order_id: 7}}]\ntools:", 4, "does not fit"),
        ("tools:", "prompts: {judge: $tols}\ntools:", 4, "did you mean 'tools'"),
        ("    http:", "    python: json:dumps\n    http:", 5, "exactly one of"),
        ("name: OrderAgent", "max_steps: 0\nname: A", 1, "greater than"),
    ],
)
def test_check_points_at_the_mistake(cli, write_agent, old, new, line, message):
    path = write_agent(ORDER_AGENT.replace(old, new))
    ran = cli("check", path)
    assert ran.status == 2 and ran.err.startswith(f"{path}:{line}: ") and message in ran.err


@pytest.mark.parametrize("target", ["json:nothing", "absent.py:f", "math:floor"])
def test_check_tries_python_tools(cli, write_agent, target):
    ran = cli("check", write_agent(f"name: A\ntools:\n  t:\n    description: d\n    python: {target}"))
    assert ran.status == 2 and ":5: " in ran.err


def test_yaml_as_people_save_it(cli, write_agent):
    path = write_agent(ORDER_AGENT)
    text = path.read_text("utf-8")
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert cli("check", path).status == 0
    path.write_bytes(text.encode("gbk"))
    assert ":2: not UTF-8" in cli("check", path).err


def test_yaml_traps_give_what_was_meant(write_agent, api, model):
    traps = "      query: {country: no, code: 010, at: 12:30, version: 1.10, day: 2027-01-02, n: 3}\n    confirm: no\n"
    Agent.load(write_agent(ORDER_AGENT + traps)).chat("A100234")
    assert list(api.requests[0].query.values()) == ["no", "010", "12:30", "1.10", "2027-01-02", "3"]


@pytest.mark.parametrize(
    "text",
    [
        "#" * 1_000_001,
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)),
        "a: &a [*a]",
        "[" * 100_000,
    ],
    ids=["large", "aliases", "cycle", "deep"],
)
def test_oversized_files_are_refused(cli, write_agent, text):
    ran = cli("check", write_agent(text))
    assert ran.status == 2 and re.search("1 MB|nest", ran.err)


def test_schema(cli):
    schema = json.loads(cli("check", "--schema").out)
    assert schema["additionalProperties"] is False and "json" in schema["$defs"]["Http"]["properties"]


def test_an_agent_in_the_users_folder_goes_by_name(cli, write_agent, tmp_path):
    (tmp_path / "home" / "config").mkdir(parents=True)
    write_agent(ORDER_AGENT, "home/config/orders.yaml")
    assert "orders" in cli("--help").out and "已发货" in cli("-a", "orders", "A100234").out


def test_stage_prompts_come_from_the_yaml(write_agent, model):
    Agent.load(write_agent(ORDER_AGENT + "prompts: {judge: JUDGE $name, answer: ANSWER}")).chat("A100234 $role")
    judging, answering = (body["messages"][0]["content"] for body in model.chats[:2])
    assert (judging, answering) == ("你是订单助手。\nJUDGE OrderAgent", "你是订单助手。\nANSWER")
    assert "A100234 $role" in model.asked("answer")[0]


def test_yaml_typed_with_a_chinese_keyboard(cli, write_agent):
    agent = Agent.load(write_agent(ORDER_AGENT.replace("[订单, 快递]", "[订单，快递]")))
    assert agent.config.tools["get_order"].cues == ["订单", "快递"]
    ran = cli("check", write_agent(ORDER_AGENT.replace("role: ", "role：")))
    assert ran.status == 2 and ":2: " in ran.err and "colon" in ran.err


def test_json_with_escaped_emoji_and_a_dict(write_agent):
    data = {"name": "A😀", "tools": {"t": {"description": "d", "command": ["true"]}}}
    assert Agent.load(write_agent(json.dumps(data), "agent.json")).config.name == Agent.load(data).config.name == "A😀"


PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCKS = [block for page in PAGES for block in re.findall(r"(?s)```yaml\n(.*?)```", page.read_text("utf-8"))]


@pytest.mark.parametrize("block", BLOCKS, ids=lambda block: block.splitlines()[0])
def test_every_yaml_block_in_the_docs_loads(cli, write_agent, monkeypatch, tmp_path, block):
    for name in re.findall(r"\$([A-Z_]+)\b", block):
        monkeypatch.setenv(name, "set")
    for page in PAGES:
        for name, code in re.findall(r"(?s)```python\n# (\w+\.py)\n(.*?)```", page.read_text("utf-8")):
            (tmp_path / name).write_text(code, "utf-8")
    ran = cli("check" if "tools:" in block else "eval", write_agent(block))
    assert (ran.status, ran.err) == (0, "")
