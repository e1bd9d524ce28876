"""What each button that cannot be undone asks first."""

from campaigns.actions.tavern import require_seated
from campaigns.journal import Act
from campaigns.models import Concealable
from campaigns.views.access import Confirm


def _require_author(act: Act, secret: Concealable) -> None:
    act.require(secret.secret, "Everyone can already see that.")
    act.permit(secret.author == act.me, "Only its author can reveal it.")


NEW_CODE = Confirm(
    "Replace the join code?",
    "The present QR code, join code and TV link stop working for good. Everyone who has joined stays in.",
    "Replace the code",
)
MAKE_GM = Confirm(
    "Make {} the GM?", "You stop being the GM at once, and only {} can give the role back.", "Hand over the GM role"
)
STAND_IN = Confirm("Act for {}?", "You take its seat and see its cards. Everyone is told.", "Take the seat")
REDEAL = Confirm("Throw this hand in?", "Its cards and bids are lost, and the same dealer deals again.", "Deal again")
REVEAL = Confirm("Reveal it to everyone?", "What has been seen cannot be hidden again.", "Reveal it", _require_author)
CALL_OFF = Confirm("Call the game off?", "It ends for everyone, and any stakes go back.", "Call it off", require_seated)
