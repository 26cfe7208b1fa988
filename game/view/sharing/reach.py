"""The warning that a link made here does not reach far."""

from game.app.sharing import is_hosted
from game.view.markup import Node, h
from game.view.ui import Ui


def reach_warning(ui: Ui) -> Node | None:
    return None if is_hosted(ui.app.host) else h("p.callout.share-reach", ui.t("sharing.not-hosted"))
