from django.urls import include, path

from campaigns.actions import chronicle
from campaigns.models import Era
from campaigns.views import chronicle as views
from campaigns.views import era_books as sharing
from campaigns.views import printing
from campaigns.views.access import Confirm, tap

WITHDRAW = Confirm(
    "Withdraw the link?",
    "It stops working for everyone who has it, for good. Publishing the era again makes a new link.",
    "Withdraw it",
)

in_the_chronicle = [
    path("", views.latest, name="chronicle"),
    path("timeline/", views.timeline, name="timeline"),
    path("heroes/", views.hall, name="hall"),
    path("search/", views.find, name="search"),
    path("named/", views.named, name="named"),
    path("named/new/", views.give_name, name="give-name"),
    path("lives/<int:number>/", views.life, name="life"),
    path("versions/", views.all_versions, name="all-versions"),
    path("versions/<int:number>/", views.record_versions, name="record-versions"),
    path("seasons/<int:number>/versions/", views.record_versions, name="versions"),
    path("print/", printing.printed_book, name="printed-book"),
    path("print/make/", printing.make, name="make-book"),
    path("print/download/", printing.download, name="download-pdf"),
    path("eras/<int:number>/", views.era, name="era"),
    path("eras/<int:number>/book/", views.era_book, name="era-book"),
    path("eras/<int:number>/download/", sharing.download, name="download-era"),
    path("eras/<int:number>/name/", sharing.rename, name="name-era"),
    path("eras/<int:number>/reveal/", sharing.reveal, name="reveal-secrets"),
    path("eras/<int:number>/reopen/", tap(chronicle.reopen_era, Era), name="reopen-era"),
    path("eras/<int:number>/close/", tap(chronicle.close_again, Era), name="close-again"),
    path("eras/<int:number>/publish/", tap(chronicle.publish_era, Era), name="publish-era"),
    path("eras/<int:number>/withdraw/", tap(chronicle.withdraw_era, Era, confirm=WITHDRAW), name="withdraw-era"),
]

urlpatterns = [
    path("v/<slug:key>/chronicle/", include(in_the_chronicle)),
    path("read/<slug:public_key>/", sharing.published, name="published"),
    path("read/<slug:public_key>/download/", sharing.published_download, name="download-published"),
]
