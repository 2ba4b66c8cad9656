"""These functions keep a gift, send one, and say which screen opens one."""

from pathlib import Path

from game.modes.progress_events import GiftSent
from game.modes.studio.fitting import answers_in
from game.modes.studio.gift import Gift
from game.modes.studio.gift_code import gift_code
from game.modes.studio.gifts_kept import KeptGift, gift_holding, gift_id, gift_slot, tiers_of
from game.progress.progress import GIFT_SENT
from game.progress.stats import Stats
from game.scenes.common.context import Context
from game.scenes.common.routes import Route, Start, Uncover
from game.scenes.common.saved_file import FileSaver
from game.scenes.common.scene import Scene
from game.storage.saves import Saves
from game.text.gifts import gift_letter
from game.text.messages import say

GIFT_STEM = "kakurasu-gift"  # The title is a secret, so it names no file.


def keep_gift(saves: Saves, gift: Gift) -> KeptGift:
    saves.keep_gift(gift_id(gift), gift_code(gift), tiers_of(gift))
    kept = gift_holding(gift_slot(gift), saves.progress)
    assert kept
    return kept


def copy_gift(context: Context, gift: Gift) -> bool:
    done = say("Copied the gift. Paste it into a message to a friend.")
    return context.copy(gift_letter(gift), done)


def save_letter(files: FileSaver, gift: Gift, chosen: Path | None = None) -> bool:
    return files.write(GIFT_STEM, ".txt", f"{gift_letter(gift)}\n".encode(), chosen)


def note_made(scene: Scene, gift: Gift) -> None:
    """Note that a gift was sent. Its maker knows the answers, so solving it sets no best time."""
    scene.context.saves.remember(GIFT_SENT, True)
    scene.context.saves.note_answers_shown(answers_in(gift.picture))
    scene.publish([GiftSent()])


def route_to_gift(kept: KeptGift, stats: Stats) -> Route:
    """A gift of one board goes straight to that board, until it is solved."""
    return Start(kept.slot) if kept.is_one_board and not kept.is_complete(stats) else Uncover(kept)
