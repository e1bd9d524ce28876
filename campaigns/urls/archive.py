from django.urls import include, path

from campaigns.archive import shelving
from campaigns.views import archive as views
from campaigns.views.access import tap

in_a_village = [
    path("", views.archive, name="archive"),
    path("download/<slug:form>/", views.download, name="download"),
    path("complete-copy/", views.complete_copy, name="complete-copy"),
    path("imported/", views.imported, name="imported"),
    path("imported/deal/", views.deal_again, name="deal-again"),
    path("shelve/", tap(shelving.shelve), name="shelve"),
    path("delete/", views.delete, name="delete-village"),
    path("restore/", views.restore, name="restore-village"),
]

urlpatterns = [
    path("import/", views.import_, name="import"),
    path("v/<slug:key>/archive/", include(in_a_village)),
]
