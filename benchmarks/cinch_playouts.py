"""How fast the strong bot plays a hand out, six tricks under the real rules: python -m benchmarks.cinch_playouts

Times are this process's processor time. Exits with 1 when the target is missed.
"""

import sys
import time
from itertools import islice
from random import Random

from benchmarks.cinch_matches import CINCH
from games.cinch.strong.auction import best_suit
from games.cinch.strong.deals import deals, draw
from games.cinch.strong.playouts import play_out

TARGET = 10_000
HANDS = 20_000

if __name__ == "__main__":
    state, _ = CINCH.start(4, {"dealer": "3"}, "benchmark")
    start = time.process_time()
    dealt = islice(deals(CINCH.view(state, 0), Random(0)), HANDS)
    drawn = [draw(deal, 3, 1, best_suit((*deal.dealt[1], *deal.fifth))[0]) for deal in dealt]
    ready = time.process_time()
    for hands in drawn:
        play_out(hands, leader=1, bidders=1)
    end = time.process_time()
    print(f"{HANDS / (end - ready):,.0f} playouts a second; {HANDS / (end - start):,.0f} with a deal and draw for each")
    sys.exit(HANDS / (end - ready) < TARGET)
