"""The one review of a document, which every interface calls."""
