"""Every address of a campaign."""

from campaigns.urls import almanac, archive, chronicle, map, omens, politics, village

urlpatterns = [
    *village.urlpatterns,
    *chronicle.urlpatterns,
    *archive.urlpatterns,
    *almanac.urlpatterns,
    *omens.urlpatterns,
    *politics.urlpatterns,
    *map.urlpatterns,
]
