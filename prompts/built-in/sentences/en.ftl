# Everything the built-in model can say. The text is Markdown. `$record`, `$collection`, `$count`, `$records`,
# `$collections` and `$pictures` are filled in by the server from what a tool returned; `$words` is what was searched for.

hello = Hello! Ask me about the collections in your own words, or send a photo of an object.
thanks = You are welcome! Ask again whenever you like.
help =
    I help you explore the collections in this catalogue. I can:

    - search for objects by subject, look, maker or number, and find more like one you have seen
    - find the record of an object from your photo
    - tell you what the catalogue says about an object or a collection
    - look at a picture for you, read its label, and compare records
    - list the collections and count records
    - suggest ideas for a lesson or a talk
    - save records to a list, and make a lesson with a worksheet and a quiz

    What would you like to see?
unclear = Gladly! What kind of thing do you have in mind: an animal, a plant, a place, a colour, an artist? Or shall I suggest some ideas?
beyond = I cannot answer that: I am a small built-in model and only report what the catalogue says. To add a stronger model, set `OPENAI_API_KEY`, `GEMINI_API_KEY` or `COLLEX_CHAT_URL`, restart CollEX and choose it in the model picker.
related = These records mention “{ $words }”.
which-record = Which object do you mean? Give me its title, its number or its place in the list.
which-collection = Which collection do you mean?
failed = That look-up did not work. Please try again, or put it another way.
cut-short = I had to stop before I could finish. Please ask again, one thing at a time.
empty = The catalogue is empty. Load the sample from the start page, or add a collection with `collex import`.

statistics = The catalogue holds { $records } { $records ->
        [one] record
       *[other] records
    } in { $collections } { $collections ->
        [one] collection
       *[other] collections
    }, with { $pictures } { $pictures ->
        [one] picture
       *[other] pictures
    }.
collections-all = { $count ->
        [one] There is { $count } collection:
       *[other] There are { $count } collections:
    }
collections-found = These collections come closest to “{ $words }”:
collections-none = I found no collection for “{ $words }”.
collection-size = { $collection } has { $count } { $count ->
        [one] record
       *[other] records
    }.
within = I looked only in { $collection }.

count = { $count } { $count ->
        [one] record matches
       *[other] records match
    } “{ $words }”.
count-none = No record contains the words “{ $words }”. You can still ask me to search the pictures for it.
count-all = Records counted: { $count }.
count-value = That counts the records that have it as their “{ $labels }”; { $count } mention it anywhere.
count-blanks = Records with no such value: { $count }.
dated = I took only records dated “{ $words }”.
only = I took only records that fit “{ $words }”.
left-out = I could not take “{ $words }” into account, so this answer leaves it out.
count-part = For “{ $words }” I took the records that have it as their “{ $labels }”.
count-each = Records for each on its own:
count-by-look = I cannot count “{ $words }”: no record has these words, perhaps because the catalogue is in another language. I searched the pictures instead.
rights-shared = No rights are recorded for { $record } itself. For { $collection } the catalogue gives:
sorted = They are in order, “{ $words }” first.
found = Here is what I found for “{ $words }”.
found-by-look = The catalogue has no record with the words “{ $words }”. These only look like it.
found-first = The first is { $record }.
found-nearest = I found nothing that clearly matches “{ $words }”. These are only the nearest things.
found-none = I found nothing for “{ $words }”. Try other words, or ask me for ideas.
listed = Here are some records to start with.
more = Here are some more.
more-nearest = Here are some more, though they are only the nearest things.
more-none = There are no more.
more-offer = Ask for more to see the rest.
similar = These are the most similar to { $record }.
similar-none = I found nothing similar.
photo-same = Your photo very likely shows { $record }.
photo-similar = I cannot be sure that the object in your photo is in the catalogue. These look most like it, and the closest is { $record }.
photo-nearest = Nothing in the catalogue looks much like your photo. These are only the nearest things.
ideas = Here are some ideas, each backed by records in the catalogue. Choose one to see them:
ideas-none = I found nothing in the catalogue for “{ $words }”. Would you like to try another topic?

record = This is what the catalogue says about { $record }, from { $collection }:
record-best = Several records fit, so I took the best match.
record-longer = The record also has longer texts that you can ask me for: { $labels }.
missing = { $topic ->
        [maker] No maker is recorded for { $record }.
        [date] No date is recorded for { $record }.
        [material] No material is recorded for { $record }.
        [size] No size is recorded for { $record }.
        [place] No place is recorded for { $record }.
       *[other] The catalogue does not say that about { $record }.
    }
missing-instead = Its record in { $collection } does give:

look = I looked at the picture of { $record }. This is machine-read, and not from the catalogue:
look-photo = I looked at your photo. This is machine-read:
look-again = I looked again, more closely. This is machine-read:
look-no-text = I could read no text in the picture.
look-not-found = I could not make that out in the picture.
look-marked = It is marked on the picture.
look-roughly = The marks on the picture show roughly where.
look-english = The model that looks at pictures answers only in English.
look-failed = I could not look at the picture: { $cause }
look-catalogue = The catalogue says:
no-picture = The catalogue has no picture of { $record }.
sure = I only pass on what the catalogue says and what a search finds. Open a record to check it.
compare = Here they are side by side:
compare-odd = Going by the pictures, the odd one out is { $record }.
compare-no-odd = Going by the pictures, none of them stands out.
compare-which = Which records shall I compare? Name two to five, by title or by their places in the list.
kin = These records in other collections are connected with { $record }:
kin-none = I found nothing in other collections that is connected with { $record }.
kin-look = similar in look
each = This is what the catalogue says about each:
each-missing = not recorded

saved-one = I saved { $record } to your list “{ $words }”.
saved = I saved these to your list “{ $words }”.
saving-failed = I could not save that: { $cause }
list-elsewhere = I can only add to a list. To see, reorder or shorten one, open “Lists” at the top of the page.
lesson = I made a lesson on “{ $words }” (age { $age }, { $minutes } minutes) from these objects. Open it to edit it, print its worksheet or play its quiz.
lesson-failed = I could not make that lesson: { $cause }
lesson-topic = Gladly! Tell me its topic in the same message, as in “Make a 45-minute lesson on fruit for ten-year-olds”.
lesson-has-all = That lesson already has a worksheet, slides and a quiz. Open it to use them, or name a new topic.

# Follow-up questions, in the visitor's voice.
ask-more = Show me more
ask-first = Tell me about the first one
ask-like-first = More like the first one
ask-compare = Compare the first three
ask-oldest = Which of these is the oldest?
ask-details = Tell me more about it
ask-maker = Who made it?
ask-date = When was it made?
ask-size = How big is it?
ask-similar = Show me similar objects
ask-kin = What is connected with it in other collections?
ask-collection = Tell me about its collection
ask-describe = Describe the picture
ask-read = Read its label
ask-again = Are you sure? Look again
ask-browse = Show me what is in this collection
ask-collections = Which collections are there?
ask-ideas = Suggest some ideas
ask-total = How big is the catalogue?

# A field keeps the label its collection gave it, unless that label is one of these.
label-artist = Artist
label-condition = Condition
label-contacts = Contacts
label-creator = Creator
label-culture = Culture
label-date = Date
label-description = Description
label-dimensions = Dimensions
label-licence = Licence
label-provenance = Provenance
label-source = Source
label-subjects = Subjects
label-year = Year
