"""The full game's council, fame and legends."""

from django.urls import include, path

from campaigns.actions import council, fame
from campaigns.views import council as council_views
from campaigns.views import fame as fame_views
from campaigns.views.access import tap

in_a_village = [
    path("council/put/", council_views.put, name="put-motion"),
    path("council/write/", council_views.write_motion, name="write-motion"),
    path("council/skip/", tap(council.skip_council), name="skip-council"),
    path("council/count/", tap(council.stop_waiting_for_votes), name="count-votes"),
    path("council/close/", council_views.close, name="close-council"),
    path("guilds/<int:number>/offer/", council_views.offer, name="make-offer"),
    path("guilds/<int:number>/call-in/", council_views.call_in, name="call-in-favour"),
    path("guilds/<int:number>/vote/", council_views.vote, name="vote"),
    path("guilds/<int:number>/ace/", council_views.show_ace, name="council-ace"),
    path("laws/", council_views.laws, name="laws"),
    path("guilds/<int:number>/ambition/", fame_views.choose_ambition, name="choose-ambition"),
    path("guilds/<int:number>/ambition/write/", fame_views.write_ambition, name="write-ambition"),
    path("era/honour/", tap(fame.honour_era), name="honour-era"),
    path("era/christen/", fame_views.name_era, name="christen-era"),
    path("guilds/<int:number>/legend/", fame_views.pick_legend, name="pick-legend"),
    path("legends/", fame_views.every_legend, name="legends"),
    path("legends/paper/", fame_views.legends_on_paper, name="paper-legends"),
    path("legends/<int:number>/", fame_views.legend, name="legend"),
    path("legends/<int:number>/tale/", fame_views.tell_tale, name="tell-tale"),
    path("accounts/<int:number>/", fame_views.give_account, name="give-account"),
]

urlpatterns = [path("v/<slug:key>/", include(in_a_village))]
