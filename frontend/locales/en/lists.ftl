## Saving

nav-lists = Lists
list-save = Save to a list
list-save-record = Save to a list: { $title }
list-untitled = My list
list-saved = Saved to “{ $list }”: { $title }
list-saved-already = Already on “{ $list }”: { $title }
list-unsaved = Not saved: { $title }
list-open = Open the list
list-choose = Choose a list
list-choose-other = Choose another list
list-back = Back to where you were
list-close = Close

## Lists

lists-title = Your lists
lists-lead = Save objects with the bookmark on any card, or ask for it in a chat. A list is private until you share it.
list-new-title = Title of a new list
list-create = Create
list-title = Title of the list
list-empty = Nothing is here yet. Press the bookmark on any card to save it.
list-lesson = Make a lesson
list-top = Move to the top
list-up = Move up
list-down = Move down
list-remove = Remove
list-note-add = Add a note
list-note-edit = Edit the note
list-delete = Delete this list
list-delete-warning = You can undo this, but the list’s shared links end for good.

## Undoing

list-undo = Undo
list-undone = Undone.
list-undone-before = Undone. Before that: { $change }
list-created = The list was created.
list-added = Something was added.
list-removed = A record was removed.
list-annotated = A note was changed.
list-ordered = The order was changed.
list-renamed = The list was renamed.
list-deleted = “{ $list }” was deleted.

## Read-only links

share = Share
share-preview = This is a preview.
share-preview-lead = Only you can see it so far. The link will show what is below, and nothing that you add later.
share-publish = Create the link
share-cancel = Cancel
share-include-notes = Include my notes
share-omit-notes = Leave out my notes
share-include-photos = Include my photos
share-omit-photos = Leave out my photos
share-published = The link is ready.
share-published-lead = Anyone who has it can read what is below, until you withdraw it.
share-withdraw = Withdraw the link
share-with-notes = with notes
share-with-photos = with photos
shares-title = Your links
shares-lead = Anyone who has one of these links can read it. Open one to see what they see, and to copy its address.
shares-none = You are not sharing anything. Every list and chat has a button for it.
shared-list = Shared list
shared-chat = Shared chat
shared-by-visitor = A visitor shared this. Its title, notes and questions are their own words.
shared-copy = Copy to my lists
shared-ask = Ask your own question

## Other devices

devices-title = Other devices
devices-lead = A private link gives another device your lists, chats and lessons. What that device already has is added to yours.
devices-link = Link another device
devices-link-warning = Open this on your other device within { $number } minutes. It works once. Give it to no one: it opens everything you have here.
devices-linked = Other linked devices: { $number }
devices-disconnect = Disconnect all others
devices-leave = Disconnect this device
devices-disconnect-hint = A disconnected device starts empty. Everything stays on those that remain.
devices-confirm-title = Link this device?
devices-confirm-lead = This device and the one that made the link will have the same lists, chats and lessons. Nothing is lost on either.
devices-confirm-warning = Go on only if you made this link yourself. Whoever made it will see all your chats, photos and lists, now and later.
devices-confirm = Link this device

## Problems

problem-no-list = There is no such list. It may have been deleted, or belong to another browser.
problem-no-entry = That record is not on the list. Open the list again.
problem-list-title = Give the list a title of at most 200 characters.
problem-list-note = A note can have at most 1,000 characters. Shorten it.
problem-list-full = A list can hold at most 1,000 records. Create another list.
problem-many-lists = You have as many lists as can be kept. Delete one first.
problem-no-undo = That can no longer be undone: the list has changed since, or it was too long ago. Open the list again.
problem-no-share = There is no such link. It may have been withdrawn; ask for a new one.
problem-many-shares = You have as many links as can be kept. Withdraw one first.
problem-device-link-spent = This link has been used, or is too old. Make a new one on the device that has your lists.
problem-device-link-own = This device has your lists already. Open the link on the other one.
problem-many-devices = Too many devices are linked. Disconnect the others first.
