language-name = English
thousands-separator = ,

## Every page

skip = Skip to content
nav = Main
nav-ask = Ask
nav-collections = Collections
nav-search = Explore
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
page-number = Page { $page }
previous = Previous
next = Next

## Explore

search = Search
search-title = Explore the catalogue
search-within = Search this collection
search-placeholder = Words, a number, or what it looks like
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
search-alike-sorted = These records look the part.
search-too-narrow = No record meets all of this. Try removing a filter.
focus = Focus
focus-placeholder = A detail in the picture
drop-photo = (or drop one here)
focus-region = The part that is most like the focus
more-like = More like this
less-like = Less like this
chip-like = Like { $title }
chip-unlike = Not like { $title }
chip-crop = Part of the picture
remove = Remove: { $what }
start-over = Start over
why-exact = Exact title or number
why-look = Found by its look
why-words = Found in { $fields }
why-words-and-look = Found in { $fields } and by its look
why-some-words = Some words in { $fields }
sorted = Order: { $order }
sort-best = Best first
sort-catalogue = As catalogued
sort-oldest = Oldest first
sort-newest = Newest first
sort-title = By title
sort-tallest = Tallest first
sort-smallest = Smallest first

## Facets and conditions

narrow = Filters
more = More…
blank = Not stated
undated = Undated
yes = Yes
no = No
rarer-values = { $count ->
    [one] and 1 rarer value
   *[other] and { $number } rarer values
}
histogram = Records by date
undated-records = { $count ->
    [one] 1 undated
   *[other] { $number } undated
}
year-bc = { $year } BC
date-from = From
date-from-example = 500 BC
date-to = To
date-to-example = 1880s
any-licence = Any
condition = Any condition
condition-hint = A field, one of = != < <= > >=, and a value
apply = Apply
field-any = Any field
field-collection = Collection
field-culture = Culture
field-date = Date
field-decade = Decade
field-height = Height
field-id = ID
field-licence = Licence
field-maker = Maker
field-material = Material
field-picture = Has a picture
field-place = Place
field-subject = Subject
field-title = Title
test-is = { $field }: { $value }
test-is-not = { $field }: not { $value }
test-filled = { $field }: stated
test-before = { $field }: before { $value }
test-until = { $field }: until { $value }
test-after = { $field }: after { $value }
test-from = { $field }: from { $value }
test-below = { $field }: below { $value }
test-at-most = { $field }: at most { $value }
test-above = { $field }: above { $value }
test-at-least = { $field }: at least { $value }

## Counts and connections

count-all = Every record was counted.
count-by-conditions = Counted: all records with the following.
count-by-words = Counted: records that have “{ $words }” in their title or any field.
count-by-value = Counted: records with “{ $words }” as the whole value of { $fields }.
count-a-field = a field
count-mentions = { $count ->
    [one] 1 more only mentions it.
   *[other] { $number } more only mention it.
}
count-show = { $count ->
    [one] Show the record
   *[other] Show the records
}
grouped-by = Grouped by { $field }
connections = Connections to other collections
kin-look = Looks alike
kin-shares = In common: { $value } ({ $field })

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
tool-find_connections = Finding connections
argument-where = only
argument-sort = sorted by
argument-group_by = grouped by
argument-focus = focus
argument-like = like
argument-unlike = not like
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
problem-photo-gone = The photo of this search is not kept any more, or belongs to another browser. Add it again, or remove it.
