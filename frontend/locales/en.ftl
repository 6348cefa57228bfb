language-name = English
thousands-separator = ,

## Every page

skip = Skip to content
nav = Main
nav-ask = Ask
nav-collections = Collections
nav-search = Search
nav-chats = Your chats
to-start = Go to the start page
records = { $count ->
    [one] 1 record
   *[other] { $number } records
}
collections = { $count ->
    [one] 1 collection
   *[other] { $number } collections
}
ideas = { $count ->
    [one] 1 idea
   *[other] { $number } ideas
}

## The start page

start-title = What would you like to see?
start-lead = Ask in your own words, or show a photo. The answers come with the objects themselves.
examples = Example questions
prompt-show = Show me { $theme }
prompt-count = How many records mention { $theme }?
prompt-collections = List the collections
prompt-abilities = What can you do?
all-collections = All collections
continue = Continue a chat

## The empty catalogue

welcome-eyebrow = Welcome
welcome-title = The shelves are still empty
sample-title = Try the sample
sample-lead = Three small teaching collections come with CollEX. They are drawings, not photographs of real objects, and are ready in a moment.
sample-load = Load the sample
sample-importing = Drawing the sample…
sample-failed = The sample could not be loaded: { $message }
import-title = Import your own
import-lead = Put a table with the columns id, title and image into a folder, next to your pictures. All further columns become fields.
import-from-source = In a copy of the source code:
import-then = Run this in a terminal, then reload the page. The server can keep running.

## Downloads and indexing

progress = Progress
downloading = Downloading { $model }: { $done } of { $total } MB
preparing = Preparing { $model }
model-failed = { $model } is not available. { $message }
indexing = Indexing for search by look: { $number } to go. Search by words already works.
all-ready = Everything is ready.

## Collections and records

collection = Collection
licence = Licence
source = Source
contacts = Contact
no-picture = No picture
full-size = Open at full size
as-json = This record as JSON
similar = Looks similar
ask-about = Ask about this object
prompt-about = Tell me about { $title } ({ $identifier })
pages = Pages
page-of = Page { $page } of { $pages }
previous = Previous
next = Next

## Search

search = Search
search-title = Search the catalogue
search-within = Search this collection
search-placeholder = Words, a number, or what it looks like
search-or-photo = Or search with a picture:
search-photo = Search with this photo
search-total = { $count ->
    [one] 1 record has these words.
   *[other] { $number } records have these words.
}
search-total-and-alike = { $count ->
    [one] 1 record has these words; the others look the part.
   *[other] { $number } records have these words; the others look the part.
}
search-nearest-too = These do not match. They are only the nearest things after those above.
search-alike = The closest likeness comes first.
search-nothing = Nothing was found. Try fewer or other words.
mode = Search by
mode-both = Words and looks
mode-words = Words only
mode-looks = Looks only
mode-titles = Meaning of titles

## The composer

your-message = Your message
placeholder-first = Ask about an object or a theme
placeholder-next = Ask a follow-up question
send = Send
stop = Stop
photo = Photo
camera = Camera
photo-attached = Photo attached
remove-photo = Remove the photo
your-photo = Your photo
model = Model:
model-local = { $model } · runs here
model-remote = { $model } · sends to { $host }
no-model = No chat model is set up. Search still works.

## Turns

working = Working on it…
retry = Try again
edit = Edit
edit-hint = This replaces the answer and everything after it.
edit-send = Ask again
end-limited = The search was cut short. This answer uses what had been found by then.
end-stopped = Stopped.
gone = no longer available
withheld = The model referred to something that it had not found in the catalogue.
fit-nearest = Nothing really matches. These are only the nearest things in the catalogue.
fit-similar = These look alike; the closest comes first.
fit-same-object = The first is very likely the object in the photo.
fit-some-of = { $shown } of { $total } matching records
steps = { $count ->
    [one] 1 look-up in the catalogue
   *[other] { $number } look-ups in the catalogue
}
tool-statistics = Counting the holdings
tool-find_collections = Finding collections
tool-get_collection = Reading about a collection
tool-search_records = Searching the records
tool-similar_records = Comparing likenesses
tool-get_record = Reading a record
tool-count_records = Counting records
tool-suggest_ideas = Gathering ideas
step-failed = did not work
step-nearest = no close match
step-unfinished = not finished

## Chats

new-chat = New chat
chats-none = You have no chats yet.
chats-private = Only this browser can open these chats.
chat-title = Title of the chat
rename = Rename
save = Save
delete = Delete
delete-warning = The chat and its photos will be gone for good.
delete-confirm = Delete this chat
just-now = Just now
minutes-ago = { $count ->
    [one] A minute ago
   *[other] { $number } minutes ago
}
hours-ago = { $count ->
    [one] An hour ago
   *[other] { $number } hours ago
}
days-ago = { $count ->
    [one] A day ago
   *[other] { $number } days ago
}

## Problems

problem-title = That did not work
problem-not-found-title = Not found
problem-not-found = { $what ->
    [chat] There is no such chat. It may have been deleted, or belong to another browser.
   *[other] There is no such { $what }. Check the address; it may have been removed.
}
problem-empty = Write a message or add a photo.
problem-still-answering = This chat is still answering. Wait for it, or stop it.
problem-photo-format = { $format } pictures cannot be read. Save the photo as JPEG or PNG.
problem-not-a-picture = That file is not a picture. Choose a JPEG, PNG, TIFF, WebP, GIF or BMP file.
problem-internal = Something went wrong on the server. Try again; its log has the details.
problem-offline = The server cannot be reached. Check the connection and try again.
problem-photo-too-large = The photo is larger than { $number } MB. Choose a smaller one.
