from django.urls import include, path

from campaigns.actions.map import use_own_map
from campaigns.views import map as views
from campaigns.views.access import tap

on_the_map = [
    path("drawing.svg", views.drawing, name="map-drawing"),
    path("through-time/", views.through_time, name="map-through-time"),
    path("poster/", views.poster, name="map-poster"),
    path("land/", views.land, name="map-land"),
    path("own/", views.bring_own, name="own-map"),
    path("own/put-away/", tap(use_own_map, picture=None), name="drawn-map"),
    path("place/", views.place_another, name="place-another"),
    path("place/<int:number>/", views.place, name="place-on-map"),
    path("place/<int:number>/unpin/", views.unpin, name="unpin-from-map"),
]

urlpatterns = [
    path("v/<slug:key>/map/", include(on_the_map)),
    path("tv/<slug:tv_key>/map.svg", views.tv_drawing, name="tv-map"),
]
