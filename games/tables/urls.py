from django.urls import path

from games.tables import coach, rail, records, replays, reviews, views

urlpatterns = [
    path("tables/<slug:key>/move/", views.move, name="move"),
    path("tables/<slug:key>/hurry/", views.hurry, name="hurry"),
    path("tables/<slug:key>/review/<int:seat>/", reviews.review, name="review"),
    path("tables/<slug:key>/coach/<int:seat>/", coach.suggest, name="coach"),
    path("tables/<slug:key>/rail/", rail.move, name="rail"),
    path("tables/<slug:key>/replay/", replays.replay, name="replay"),
    path("tables/<slug:key>/hands/<int:number>/", records.hand_record, name="hand_record"),
]
