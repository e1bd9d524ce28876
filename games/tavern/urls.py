from django.urls import path

from games.tavern import learning, pages, views

urlpatterns = [
    path("tavern/", pages.tavern, name="tavern"),
    path("tavern/cinch/learn/", learning.learn, {"slug": "cinch"}, name="learn-cinch"),
    path("tavern/<slug:slug>/learn/", learning.learn, name="learn"),
    path("tavern/<slug:slug>/play/", views.play, name="tavern_play"),
    path("tavern/<slug:slug>/open/", views.open_table, name="tavern_open"),
    path("tables/<slug:key>/", pages.table, name="table"),
    path("tables/<slug:key>/sit/", views.sit, name="table_sit"),
    path("tables/<slug:key>/name/", views.rename, name="table_name"),
    path("tables/<slug:key>/invite/", views.invite, name="table_invite"),
    path("tables/<slug:key>/start/", views.start, name="table_start"),
    path("tables/<slug:key>/excuse/", views.excuse, name="table_excuse"),
    path("tables/<slug:key>/back/", views.come_back, name="table_back"),
    path("tables/<slug:key>/options/", views.set_coach, name="table_options"),
    path("tables/<slug:key>/close/", views.close, name="table_close"),
    path("tables/<slug:key>/rematch/", views.rematch, name="table_rematch"),
]
