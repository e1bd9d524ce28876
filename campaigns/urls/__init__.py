"""Every address of a campaign."""

from campaigns.urls import almanac, archive, chronicle, politics, village

urlpatterns = [
    *village.urlpatterns,
    *chronicle.urlpatterns,
    *archive.urlpatterns,
    *almanac.urlpatterns,
    *politics.urlpatterns,
]
