"""One tour of the game, with each screen laid out in every language."""

import re
from itertools import chain, cycle

from audit import faults, laid_out
from gallery import tour
from gallery_murals import MESSAGE
from game.modes.lessons.course import LESSONS
from game.scenes.common.routes import Study
from game.scenes.play.playing import PlayScene
from game.text.messages import using_language
from game.text.modes.ending import LIBRARIES, TYPEFACES
from messages import TRANSLATED

SIZES = [((600, 480), 125), ((1280, 800), 100)]
LARGEST = ((3840, 2160), 100)  # The languages take turns at it, to keep the test quick.
# Names of keys, buttons and formats, the languages' own names, paths and codes.
NEVER_TRANSLATED = re.compile(
    r"\S*[/\\]\S*|\S*kakurasu\S*|r[\d.x]+-c\S+|Rows|Columns|JSON|PDF|PNG|JPEG|Letter"
    r"|Shift|Ctrl|Cmd|Enter|Esc|Tab|Bksp|Del|PgDn|View|Menu|RDown|English|Deutsch|Español|Français",
    re.IGNORECASE,
)
# Proper names in the credits, and what the gallery's players have typed.
NAMES = (*TYPEFACES, *LIBRARIES, "SIL Open Font License")
TYPED = ("Wilhelmina Wolkowska", "For Sam", "Cottage", MESSAGE)
KEPT_AS_THEY_ARE = re.compile("|".join(map(re.escape, NAMES + TYPED)))


def english_in(layout):
    for node in layout.nodes:
        if re.search("[A-Za-z]{3}", NEVER_TRANSLATED.sub("", KEPT_AS_THEY_ARE.sub("", node.label))):
            yield f"{node.id} says {node.label!r}"


def every_lesson(game):
    for lesson in LESSONS:
        game.go(Study(lesson))
        yield lesson


def test_every_screen_fits_in_every_language_and_keeps_no_english(launch):
    game, found = launch(), []
    game.change_setting("language", "ru")  # in which any English stands out
    for name, in_4k in zip(chain(tour(game), every_lesson(game)), cycle(TRANSLATED)):
        found += [f"{name}: {fault}" for fault in english_in(game.layout)]
        for code in TRANSLATED:
            with using_language(code):
                if isinstance(game.scene, PlayScene):
                    game.scene.adviser.reword()
                for size, text_size in [*SIZES, LARGEST] if code == in_4k else SIZES:
                    layout = laid_out(game, size, text_size)
                    found += [f"{name} {code} {size}: {fault}" for fault in faults(layout)]
    assert not found, "\n".join(found)
