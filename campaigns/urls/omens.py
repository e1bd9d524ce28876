from django.urls import include, path

from campaigns.actions import omens
from campaigns.views import omens as views
from campaigns.views.access import tap

in_a_village = [
    path("omen/tell/", views.tell, name="tell-omen"),
    path("omen/redraw/", views.redraw, name="redraw-omen"),
    path("omen/rewrite/", views.rewrite, name="rewrite-omen"),
    path("omen/twist/", tap(omens.reveal_twist), name="tell-twist"),
    path("oracle/", views.ask, name="oracle"),
]

urlpatterns = [path("v/<slug:key>/", include(in_a_village))]
