import json
import os
import signal
import subprocess

import pytest
from wcwidth import wcswidth

from tests.support.common import COMMAND, day, eventually
from tests.support.servers import Raw
from weather_agent import __version__


def test_card_then_answer_as_plain_text(cli):
    ran = cli("上海天气")
    assert ran.status == 0
    assert ran.out.startswith(f"上海市 {day(0)}") and "\n上海今天多云，12~20℃。现在17℃。" in ran.out
    assert all(part in ran.out for part in (day(0), day(2), "东南风3级", "夜里", "Open-Meteo.com"))
    assert "\x1b" not in ran.out + ran.err


def test_columns_align_with_wide_characters(cli):
    rows = [line for line in cli("上海未来五天天气").out.splitlines() if "~20℃  " in line or "气温" in line]
    assert len(rows) == 6
    assert len({wcswidth(row[: row.index("气温" if "气温" in row else "12~")]) for row in rows}) == 1


def test_json_has_the_documented_shape(cli, model):
    model.script = ["yes rain", "放心出门吧。"]
    (turn,) = cli("--json", "明天上海会下雨吗").turns
    assert list(turn) == ["question", "status", "answer", "answer_by", "summary", "remark", "calls", "stages"]
    assert (turn["status"], turn["answer_by"]) == ("answered", "model")
    assert turn["answer"] == f"{turn['summary']}\n放心出门吧。"
    arguments = turn["calls"][0]["arguments"]
    assert arguments["dates"] == [day(1)]
    assert arguments["places"][0].items() >= {"said": "上海", "name": "上海市"}.items()
    assert [stage["stage"] for stage in turn["stages"]] == ["judge", "extract", "act", "answer"]
    assert turn["stages"][0].items() >= {"prompt_tokens": 50, "cached_tokens": 40}.items()


def test_unquoted_words_are_one_question_and_english_gets_english(cli):
    ran = cli("weather", "in", "--trace", "London")
    assert "London, England, United Kingdom" in ran.out and "partly cloudy" in ran.out
    assert "[judge]" in ran.err and "[judge]" not in ran.out


def test_a_subcommand_only_counts_as_the_first_argument(cli):
    assert cli("--json", "check", "weather", "in", "Oslo").turns[0]["status"] == "answered"


@pytest.mark.parametrize(
    ("question", "refusal"), [("讲个笑话", "只能回答天气"), ("tell a joke", "only answer weather")]
)
def test_other_questions_are_declined_with_no_request(cli, model, weather, question, refusal):
    model.script = ["no"]
    ran = cli(question)
    assert (ran.status, weather.requests) == (0, []) and refusal in ran.out


def test_the_model_makes_the_judgment(agent, model):
    model.script = ["no"]
    assert agent.chat("上海天气").status == "declined"
    model.script = ["yes"]
    assert agent.chat("上海外头啥样").status == "answered"


@pytest.mark.parametrize(("verdict", "reply"), [("no hello", "你好"), ("no thanks", "不客气"), ("no help", "我能查")])
def test_manners(agent, model, verdict, reply):
    model.script = [verdict]
    assert agent.chat("嗨").answer.startswith(reply)


def test_preferences_are_remembered_and_cleared(cli):
    assert cli("--set", "city=Oslo", "--set", "units=imperial").status == 0
    assert "Oslo tomorrow: partly cloudy, 54 to 68°F" in cli("weather tomorrow?").out
    assert "12 to 20°C" in cli("weather tomorrow in celsius?").out
    assert "北京明天" in cli(stdin="/set city=北京\n明天天气").out
    assert [cli("--set", bad).status for bad in ("city=朝阳", "units=stones", "colour=red")] == [2, 2, 2]
    assert cli("--set", "city=").status == 0 and cli("明天天气").status == 3


def test_a_line_for_a_status_bar_needs_no_model(cli, model):
    assert cli("--line").status == 3
    cli("--set", "city=上海")
    (line,) = cli("--line").out.splitlines()
    assert line == "上海今天多云，12~20℃。现在17℃。" and cli("--line", "Oslo", "tomorrow").out.startswith(
        "Oslo tomorrow"
    )
    assert model.requests == []


def test_a_line_does_not_import_the_models_client(cli, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    imported = subprocess.run([*COMMAND, "--line", "Oslo"], capture_output=True, text=True, check=True).stderr
    assert "weather_agent.stages.extract" in imported and "openai" not in imported


def test_dry_run_calls_nothing_and_still_carries_over(cli, weather):
    first, second = cli("--json", "--dry-run", stdin="上海天气\n后天呢\n").turns
    assert first["status"] == second["status"] == "planned" and weather.requests == []
    assert second["calls"][0]["arguments"]["places"][0]["name"] == "上海市"


def test_piped_input_goes_on_and_ends_with_the_first_bad_status(cli):
    ran = cli("--json", stdin="\ufeff上海天气\r\n\r\n/new\r\n明天呢下雨吗\r\n" + "雨" * 30000 + "\n北京天气")
    assert [turn["status"] for turn in ran.turns] == ["answered", "needs_input", "error", "answered"]
    assert ran.status == 3 and "2,000 characters" in ran.err


@pytest.mark.parametrize(
    "how", [{"stdin": "上海天气".encode("gbk")}, {"stdin": "weather in Oslo\n".encode("utf-16")}, {}]
)
def test_text_that_is_not_utf8_is_named_as_the_cause(cli, model, how):
    ran = cli(**how) if how else cli("上海\udce5天气")
    assert ran.status == 2 and "UTF-8" in ran.err and ran.out == ""


def test_version_help_and_bad_usage(cli):
    assert cli("--version").out.strip() == f"weather-agent {__version__}"
    assert "calculator" in cli("--help").out
    assert cli("--nonsense").status == cli("-a", "wether", "hi").status == cli(" ").status == 2


def test_a_config_in_the_current_folder_is_not_loaded(cli):
    for name in ("config.yaml", "weather.yaml"):
        with open(name, "w") as file:  # noqa: PTH123
            file.write("not: an agent")
    assert cli("上海天气").status == 0


def test_flags_beat_the_environment(cli, model, monkeypatch, dead_url):
    monkeypatch.setenv("WEATHER_AGENT_BASE_URL", dead_url)
    monkeypatch.setenv("WEATHER_AGENT_MODEL", "from-environment")
    failed = cli("上海天气")
    assert failed.status == 1 and dead_url in failed.err and "Traceback" not in failed.err
    assert cli("--base-url", model.url, "--model", "from-flag", "上海天气").status == 0
    assert model.chats[0]["model"] == "from-flag"


def test_an_unusable_home_only_loses_the_cache(cli, tmp_path):
    (tmp_path / "home").write_text("a file where a folder should be")
    assert cli("上海天气").status == 0


def test_output_under_gbk(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "gbk")
    assert "12~20℃" in subprocess.check_output([*COMMAND, "上海天气🌧"]).decode("gbk")
    assert json.loads(subprocess.check_output([*COMMAND, "--json", "上海天气🌧"]))["question"] == "上海天气🌧"


def test_a_closed_pipe_ends_quietly():
    read_end, write_end = os.pipe()
    os.close(read_end)
    ran = subprocess.run([*COMMAND, "上海天气"], stdout=write_end, stderr=subprocess.PIPE, check=False)
    os.close(write_end)
    assert (ran.returncode, ran.stderr) == (141, b"")


def test_two_runs_at_once_share_the_cache():
    runs = [subprocess.Popen([*COMMAND, "上海天气"], stdout=subprocess.PIPE) for _ in range(2)]
    assert all("12~20℃" in run.communicate()[0].decode() for run in runs)


@pytest.mark.skipif(os.name == "nt", reason="sends SIGINT")
@pytest.mark.parametrize("stage", ["judge", "extract", "act", "answer"])
def test_ctrl_c_in_every_stage(model, weather, stage):
    stalled = []

    def stall(_):
        stalled.append(stage)
        model.closing.wait()
        return Raw()

    model.script = {"judge": [stall], "extract": ["yes", stall], "answer": ["yes", stall]}.get(stage, [])
    weather.overrides = {"/v1/forecast": stall} if stage == "act" else {}
    run = subprocess.Popen([*COMMAND, "别查成都了查重庆" if stage == "extract" else "上海天气"], stderr=subprocess.PIPE)
    eventually(lambda: stalled)
    run.send_signal(signal.SIGINT)
    assert (run.communicate(timeout=10)[1].strip(), run.returncode) == (b"", 130)
