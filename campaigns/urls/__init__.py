"""Every address of a campaign."""

from campaigns.urls import archive, chronicle, village

urlpatterns = [*village.urlpatterns, *chronicle.urlpatterns, *archive.urlpatterns]
