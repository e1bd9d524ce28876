from django.urls import path

from campaigns.views import pictures

urlpatterns = [
    path("portraits/<slug:trade>/<int:number>-<int:sitting>.svg", pictures.portrait, name="portrait"),
]
