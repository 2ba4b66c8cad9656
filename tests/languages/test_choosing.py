"""Which language is spoken: in the window, and by each command."""

import json
import os
import subprocess
import sys
from datetime import date

import pytest
from pypdf import PdfReader

from conftest import HARD, ROOT
from game.cli import puzzles
from game.progress.languages import LANGUAGES, first_on_offer, preferred_on_linux
from game.scenes.common import routes
from game.text.messages import say, using_language
from messages import TRANSLATED


def choose(game, code):
    game.go(routes.Settings())
    game.click("topic/system")
    game.click(f"language/{code}")


def test_settings_names_each_language_in_itself_and_switches_at_once(launch):
    game = launch()
    choose(game, "ja")
    assert game.scene.title == "設定"
    assert [game.text(f"language/{code}") for code in ("de", "ru")] == ["Deutsch", "Русский"]
    game.app.close()
    assert launch(routes.Settings()).scene.title == "設定"


def test_the_window_follows_the_system_until_a_language_is_chosen(home):
    home.context.system_language = first_on_offer(["sv", "fr", "en"])
    home.go(routes.Settings())
    home.click("topic/system")
    assert home.scene.title == "Réglages"
    home.click("language/en")
    assert home.scene.title == "Settings"
    home.click("language/system")
    assert home.scene.title == "Réglages"
    assert first_on_offer(["sv"]) == first_on_offer([]) == "en"


def test_lang_is_not_saved_and_gives_way_to_a_choice(home):
    home.context.asked_language = "de"
    home.go(routes.Settings())
    home.click("topic/system")
    assert (home.scene.title, home.context.settings.language) == ("Einstellungen", "system")
    home.click("language/es")
    assert home.scene.title == "Ajustes"


def test_a_hint_left_open_is_reworded(game):
    game.press("H")
    assert "shade" in game.scene.adviser.slide.text.lower()
    choose(game, "de")
    game.press("Esc")
    assert "färbe" in game.scene.adviser.slide.text.lower()


@pytest.mark.parametrize(("code", "first", "name"), [("de", 7, "Mo"), ("ja", 6, "日")])
def test_the_calendars_week_begins_on_the_languages_first_day(home, code, first, name):
    choose(home, code)
    home.go(routes.Calendar())
    lefts = {day: home.node(f"day/{date(2026, 12, day)}").rect.left for day in range(1, 8)}
    heading = next(node for node in home.layout.nodes if node.label == name)
    assert min(lefts, key=lefts.get) == first and heading.rect.left == lefts[first]


def test_lang_changes_only_the_text_of_steps(run):
    english, russian = (
        json.loads(run("solve", HARD, "--json", "--steps", *lang)[1])
        for lang in ([], ["--lang", "RU"])
    )
    for one, other in zip(english["steps"], russian["steps"], strict=True):
        assert one.pop("text").isascii() and not other.pop("text").isascii()
    assert english == russian


def test_a_pack_keeps_its_name_in_json(run, monkeypatch):
    first = puzzles.packs()["easy-5"]
    monkeypatch.setattr(puzzles, "packs", lambda: {first.id: first})
    assert (
        json.loads(run("levels", "--json", "--lang", "de")[1].splitlines()[0])["pack"] == "5×5 Easy"
    )
    assert "5×5 Leicht" in run("levels", "--lang", "de")[1]


def test_commands_speak_english_whatever_the_setting(home, run):
    choose(home, "de")
    home.app.close()
    assert run("stats")[1].startswith("Solved")
    assert run("stats", "--lang=fr")[1].startswith("Résolues")


def test_an_unknown_language_is_refused_with_those_on_offer(run):
    status, _, err = run("solve", HARD, "--lang", "xx")
    assert status == 2 and err.count("\n") == 1 and all(code in err for code in LANGUAGES)


@pytest.mark.parametrize("code", TRANSLATED)
def test_output_in_any_language_can_be_piped_back(run, code):
    _, listed, _ = run("solve", HARD, "--steps", "--lang", code)
    status, out, _ = run("solve", "-", "--json", stdin=listed)
    assert (status, json.loads(out)["code"]) == (0, HARD)


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_pdf_is_in_the_language(run, tmp_path, code):
    run("print", HARD, "--output", tmp_path / "a.pdf", "--solutions", "--lang", code)
    sheet, answers = (page.extract_text() for page in PdfReader(tmp_path / "a.pdf").pages)
    with using_language(code):
        assert say("Hard") in sheet and set(say("Kakurasu answers").split()) <= set(answers.split())
    assert HARD in sheet and "Shade" not in sheet and "answers" not in answers


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ("LANGUAGE=sv:fr_CA:de LC_ALL=es_ES LC_MESSAGES=ru_RU LANG=ja_JP", "fr"),
        ("LANGUAGE= LC_ALL=es_ES@euro LC_MESSAGES=ru_RU LANG=ja_JP", "es"),
        ("LC_ALL= LC_MESSAGES=ru.UTF-8 LANG=ja_JP", "ru"),
        ("LANGUAGE=sv LANG=ja_JP.UTF-8", "ja"),
        ("LC_ALL=C LANG=de_DE.UTF-8", "en"),
        ("", "en"),
    ],
)
def test_linux_names_its_language_in_four_variables(variables, code):
    environment = dict(variable.split("=") for variable in variables.split())
    assert first_on_offer(preferred_on_linux(environment)) == code


LAUNCH = """
import sys
from game.app import loop
from game.cli.main import main
from game.text.messages import language
def one_frame(app):
    app.turn([], 0.0), app.draw(), print(language(), "babel" in sys.modules)
loop._loop = one_frame
main(sys.argv[1:])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux names its language in variables")
@pytest.mark.parametrize(
    ("system", "arguments", "printed"),
    [("ja_JP.UTF-8", [], "ja True"), ("ja_JP.UTF-8", ["play", "--lang", "en"], "en False")],
)
def test_a_launch_asks_the_system_and_english_needs_no_babel(system, arguments, printed):
    env = os.environ | {"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": system, "LANG": "de_DE.UTF-8"}
    env |= {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    done = subprocess.run(
        [sys.executable, "-c", LAUNCH, *arguments],
        cwd=ROOT,
        env=env,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.stdout.strip() == printed, done.stderr
