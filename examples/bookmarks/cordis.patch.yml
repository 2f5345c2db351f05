- insert:
    - id: bookmarks
      name: bookmarks
