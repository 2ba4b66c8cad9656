"""Say why some input did not open, and what was guessed or doubted when it did."""

from engine.formats.fields import (
    MOST_DIAGRAMS,
    MOST_PIXELS,
    MOST_PUZZLES,
    Cause,
    Doubt,
    Notice,
    ReadError,
    Reading,
)
from engine.rules.puzzle import LARGEST_SIDE, SMALLEST_SIDE
from engine.rules.rulers import LARGEST_WEIGHT
from game.text.formats import all_of, number, sentences
from game.text.messages import say, say_count, translatable
from game.text.puzzles.names import LineName

_MOST_NAMED = 6
# A message may name the piece of the input that is at fault, as {text}.
_CAUSES = {
    Cause.EMPTY: translatable("There is nothing to read."),
    Cause.NO_PUZZLE: translatable(
        "No puzzle was found. Give a code such as r6.10.10.8.5-c7.6.10.6.8, lists named "
        '"Rows" and "Columns", a board drawn with its weights and sums, or a picture of one.'
    ),
    Cause.NOT_TEXT: translatable("This is neither text nor a PNG or JPEG picture."),
    Cause.NOT_A_SUM: translatable(
        "{text} is not a sum. Write a whole number, or x if it is missing."
    ),
    Cause.HUGE_SUM: translatable("{text} is far too large to be a sum."),
    Cause.STRAY_MINUS: translatable(
        "{text} is not a sum here. A sum can be below 0 only if a weight is."
    ),
    Cause.REPEATED_WEIGHT: translatable(
        "The weight {text} stands twice on one side, but no two may be alike."
    ),
    Cause.NOT_A_CODE: translatable("{text} is not a puzzle code."),
    Cause.HALF_A_CODE: translatable("The code {text} has no -c and column sums."),
    Cause.GAP_IN_CODE: translatable("The code {text} has a gap where a sum should be."),
    Cause.HALF_A_TWIST_CODE: translatable(
        "The code {text} is not whole. It needs the parts h, v, a and d, in that order."
    ),
    Cause.NEWER_CODE: translatable(
        "This code has a part, {text}, that this release does not know. A newer game may read it."
    ),
    Cause.OPEN_BRACKET: translatable("The bracket around these sums is not closed."),
    Cause.ROWS_ALONE: translatable("These row sums have no column sums to go with them."),
    Cause.COLUMNS_ALONE: translatable("These column sums have no row sums to go with them."),
    Cause.LIST_ALONE: translatable(
        "This list of sums has no partner. A puzzle needs rows and columns."
    ),
    Cause.SINGLE_SUM: translatable(
        "This line has a single sum. Put all of the row sums on one line, "
        "and the column sums on another."
    ),
    Cause.DOWN_THE_PAGE: translatable("The sums run down the page. Put each list along one line."),
    Cause.SUMS_ASKEW: translatable(
        "These sums do not line up with the board's columns. Write x for a missing sum."
    ),
    Cause.NO_WEIGHTS: translatable(
        "This grid of numbers is not a puzzle. A drawn board needs its weights on two sides "
        "and its sums on the other two, or else sums that fit the weights 1, 2, 3…"
    ),
    Cause.WEIGHTS_ASKEW: translatable(
        "This board's weights are not 1, 2, 3…, and its numbers do not line up. "
        "Give each row and column a weight and a sum, with x for a missing sum."
    ),
    Cause.UNMATCHED_WEIGHTS: translatable(
        "It is not clear which puzzle these weights belong to. Open one puzzle at a time."
    ),
    Cause.UNREAD_WEIGHTS: translatable(
        "The weights in this picture do not seem to be 1, 2, 3…, and the board could not be "
        "read for certain. Try a larger picture, or the puzzle's code."
    ),
    Cause.NO_DIAGRAM: translatable(
        "No puzzle was found in this picture. It needs the whole board and its sums, "
        "upright and sharp enough to read."
    ),
    Cause.BROKEN_IMAGE: translatable("This picture is damaged or cut short."),
    Cause.EMPTY_CLIPBOARD: translatable(
        "The clipboard has no text or picture in it. Copy a code, the sums or a screenshot first."
    ),
    Cause.FOLDER: translatable("This is a folder, not a puzzle file."),
    Cause.PDF: translatable("This is a PDF. Take a screenshot of the puzzle in it, and open that."),
    Cause.DOCUMENT: translatable(
        "This is a document or an archive. Copy the puzzle out of it, or take a screenshot."
    ),
    Cause.BACKUP: translatable("This is a backup, not a puzzle. Restore it instead."),
    Cause.OTHER_IMAGE: translatable("This kind of picture does not open. Save it as PNG or JPEG."),
}
_DOUBTS = {
    Doubt.UNBALANCED: translatable(
        "The sums read from the picture do not balance, so one is wrong."
    ),
    Doubt.UNSOLVABLE: translatable(
        "No shading meets the sums read from the picture, so one is wrong."
    ),
    Doubt.UNCLEAR: translatable("Not every sum in the picture is clear enough to be sure of."),
    Doubt.OVERLOOKED: translatable("The sums read from the picture may not be all of them."),
}
_NOTICES = {
    Notice.ROWS_FIRST: translatable("The lists have no labels, so the first was read as the rows."),
    Notice.COLUMNS_FIRST: translatable(
        "The lists have no labels, so the first was read as the columns, as is usual under a size."
    ),
    Notice.PADDING: translatable(
        "The empty fields that end a list were read as padding, not as missing sums."
    ),
    Notice.BLANKS: translatable(
        "The empty fields that end a list were read as missing sums, not as padding."
    ),
    Notice.DASHES: translatable(
        "The dash that starts both lists was read as punctuation, not as a missing sum."
    ),
}


def fault_text(error: ReadError) -> str:
    """Say why input did not open, after the number of its line if it has one."""
    cause = _cause_text(error)
    return say("Line {line}: {cause}", line=error.line, cause=cause) if error.line else cause


def notices_text(reading: Reading) -> str:
    """Say what was guessed, or return an empty string if nothing was."""
    return sentences(*[say(_NOTICES[notice]) for notice in reading.notices])


def doubt_text(reading: Reading) -> str:
    """Say why the sums from an image may be wrong, and which to check, if there is a doubt."""
    if not (reading.sight and reading.sight.doubt):
        return ""
    why, lines = say(_DOUBTS[reading.sight.doubt]), reading.sight.doubtful
    if not lines:
        return why
    if len(lines) > _MOST_NAMED:
        which = say_count("{count} sum is in doubt.", "{count} sums are in doubt.", len(lines))
    else:
        which = say("Check {lines}.", lines=all_of(map(LineName, lines)))
    return sentences(why, which)


def quoted(text: str) -> str:
    """Quote a piece of the player's text, made short and safe to show."""
    shown = "".join(sign if sign.isprintable() else "?" for sign in text[:24])
    shortened = f"{shown}..." if len(text) > 24 else shown
    return say('"{text}"', text=shortened)


def _cause_text(error: ReadError) -> str:
    text = quoted(error.quoted)
    match error.cause, error.counts:
        case Cause.TOO_LARGE, [limit]:
            return say("This is over the limit of {size} MB.", size=limit >> 20)
        case Cause.HUGE_IMAGE, _:
            return say(
                "This picture is over the limit of {size} megapixels.", size=MOST_PIXELS // 10**6
            )
        case Cause.TOO_MANY, _:
            return say(
                "This holds more than can be read at once, which is about {puzzles} puzzles "
                "or {boards} drawn boards. Split it up.",
                puzzles=number(MOST_PUZZLES),
                boards=number(MOST_DIAGRAMS),
            )
        case Cause.NOT_A_WEIGHT, _:
            return say(
                "{text} is not a weight. Write a whole number from −{most} to {most}, "
                "other than 0.",
                text=text,
                most=LARGEST_WEIGHT,
            )
        case Cause.WEIGHT_COUNT, [height, width]:
            return say(
                "The weights do not fit this {height}×{width} board. "
                "It needs one for each row and one for each column.",
                height=height,
                width=width,
            )
        case Cause.UNREADABLE, _:
            return say("It cannot be read: {reason}.", reason=error.quoted)
        case Cause.BROKEN_JSON, [column]:
            return say("The JSON is broken at column {column}.", column=column)
        case Cause.BAD_SIZE, [height, width]:
            return say(
                "This board is {height}×{width}, but a side must have {least} to {most} cells.",
                height=height,
                width=width,
                least=SMALLEST_SIDE,
                most=LARGEST_SIDE,
            )
        case Cause.ROW_COUNT, [wanted, found]:
            return say_count(
                "The size calls for {count} row sum, but the list has {found}.",
                "The size calls for {count} row sums, but the list has {found}.",
                wanted,
                found=found,
            )
        case Cause.COLUMN_COUNT, [wanted, found]:
            return say_count(
                "The size calls for {count} column sum, but the list has {found}.",
                "The size calls for {count} column sums, but the list has {found}.",
                wanted,
                found=found,
            )
        case Cause.ODD_COUNT, [found]:
            return say_count(
                "{count} sum cannot be split evenly into columns and rows.",
                "{count} sums cannot be split evenly into columns and rows.",
                found,
            )
    return say(_CAUSES[error.cause], text=text)
