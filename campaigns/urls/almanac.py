from django.urls import include, path, re_path

from campaigns.actions import almanac, pictures, village
from campaigns.models import Hero, Lore, Threat
from campaigns.views import almanac as views
from campaigns.views import notes_import
from campaigns.views import pictures as picture_views
from campaigns.views.access import tap

PICTURE = r"^pictures/(?P<digest>[0-9a-f]{32})/(?P<size>[a-z]+)/$"

in_a_village = [
    path("almanac/", views.index, name="almanac"),
    path("almanac/names/", views.names, name="names"),
    path("almanac/put-away/", tap(almanac.put_away), name="put-away"),
    path("almanac/import/", notes_import.send, name="send-notes"),
    path("almanac/import/preview/", notes_import.preview, name="preview-notes"),
    path("almanac/import/accept/", notes_import.accept, name="accept-notes"),
    path("almanac/import/drop/", notes_import.drop, name="drop-notes"),
    path("almanac/<int:number>/", views.entry, name="entry"),
    path("lore/new/", views.new_entry, name="new-lore"),
    path("lore/<int:number>/edit/", views.edit_entry, name="edit-lore"),
    path("lore/<int:number>/share/", views.share, name="share-lore"),
    path("lore/<int:number>/passages/", views.reveal_passages, name="reveal-passages"),
    path("lore/<int:number>/delete/", tap(almanac.delete_lore, Lore), name="delete-lore"),
    path("lore/<int:number>/restore/", tap(almanac.restore_lore, Lore), name="restore-lore"),
    path("lore/<int:number>/bring-in/", tap(almanac.bring_in, Lore), name="bring-in"),
    path("lore/<int:number>/hand-out/", tap(almanac.show_everyone, Lore, with_text=True), name="hand-out"),
    path("lore/<int:number>/show/", tap(almanac.show_everyone, Lore, with_text=False), name="show-picture"),
    path("threats/<int:number>/bring-in/", tap(village.reveal_threat, Threat), name="reveal-threat-now"),
    path("heroes/<int:number>/draw-again/", tap(pictures.draw_again, Hero), name="draw-again"),
    path("pictures/of/<int:number>/", picture_views.upload, name="set-picture"),
    path("pictures/of/<int:number>/remove/", picture_views.remove, name="remove-picture"),
    re_path(PICTURE, picture_views.picture, name="picture"),
]

urlpatterns = [
    path("v/<slug:key>/", include(in_a_village)),
    path("tv/<slug:tv_key>/", include([re_path(PICTURE, picture_views.tv_picture, name="tv-picture")])),
    path("portraits/<slug:trade>/<int:number>-<int:sitting>.svg", picture_views.portrait, name="portrait"),
]
