# Model-translated from the English file.

## Saving

nav-lists = তালিকা
list-save = তালিকায় রাখুন
list-save-record = তালিকায় রাখুন: { $title }
list-untitled = আমার তালিকা
list-saved = “{ $list }”-এ রাখা হয়েছে: { $title }
list-saved-already = আগে থেকেই “{ $list }”-এ আছে: { $title }
list-unsaved = রাখা হয়নি: { $title }
list-open = তালিকা খুলুন
list-choose = তালিকা বাছুন
list-choose-other = অন্য তালিকা বাছুন
list-back = আগের পাতায় ফিরুন
list-close = বন্ধ করুন

## Lists

lists-title = আপনার তালিকা
lists-lead = যেকোনো কার্ডের বুকমার্ক দিয়ে বস্তু রাখুন, অথবা আলাপে বলুন। শেয়ার না করা পর্যন্ত তালিকা ব্যক্তিগত থাকে।
list-new-title = নতুন তালিকার শিরোনাম
list-create = তৈরি করুন
list-title = তালিকার শিরোনাম
list-empty = এখানে এখনও কিছু নেই। রাখতে হলে কোনো কার্ডের বুকমার্ক চাপুন।
list-lesson = পাঠ তৈরি করুন
list-top = সবার উপরে নিন
list-up = উপরে নিন
list-down = নিচে নিন
list-remove = সরিয়ে দিন
list-note-add = নোট যোগ করুন
list-note-edit = নোট বদলান
list-delete = এই তালিকা মুছুন
list-delete-warning = এটি ফেরানো যাবে, কিন্তু তালিকার শেয়ার করা লিংক চিরতরে বন্ধ হবে।

## Undoing

list-undo = ফিরিয়ে নিন
list-undone = ফিরিয়ে নেওয়া হয়েছে।
list-undone-before = ফিরিয়ে নেওয়া হয়েছে। তার আগে: { $change }
list-created = তালিকা তৈরি হয়েছে।
list-added = কিছু যোগ হয়েছে।
list-removed = একটি রেকর্ড সরানো হয়েছে।
list-annotated = একটি নোট বদলেছে।
list-ordered = ক্রম বদলেছে।
list-renamed = তালিকার নাম বদলেছে।
list-deleted = “{ $list }” মোছা হয়েছে।

## Read-only links

share = শেয়ার করুন
share-preview = এটি একটি প্রাকদর্শন।
share-preview-lead = এখন শুধু আপনিই এটি দেখছেন। লিংকে নিচের অংশই দেখা যাবে, পরে যোগ করা কিছু নয়।
share-publish = লিংক তৈরি করুন
share-cancel = বাতিল
share-include-notes = আমার নোট রাখুন
share-omit-notes = আমার নোট বাদ দিন
share-include-photos = আমার ছবি রাখুন
share-omit-photos = আমার ছবি বাদ দিন
share-published = লিংক তৈরি।
share-published-lead = আপনি প্রত্যাহার না করা পর্যন্ত যার কাছে এটি আছে, সে নিচের অংশ পড়তে পারবে।
share-withdraw = লিংক প্রত্যাহার করুন
share-with-notes = নোটসহ
share-with-photos = ছবিসহ
shares-title = আপনার লিংক
shares-lead = যার কাছে এই লিংক আছে, সে তা পড়তে পারে। অন্যরা কী দেখে তা দেখতে ও ঠিকানা কপি করতে লিংকটি খুলুন।
shares-none = আপনি কিছু শেয়ার করছেন না। প্রতিটি তালিকা ও আলাপে এর বোতাম আছে।
shared-list = শেয়ার করা তালিকা
shared-chat = শেয়ার করা আলাপ
shared-by-visitor = একজন দর্শক এটি শেয়ার করেছেন। শিরোনাম, নোট ও প্রশ্ন তাঁর নিজের লেখা।
shared-copy = আমার তালিকায় কপি করুন
shared-ask = নিজে প্রশ্ন করুন

## Other devices

devices-title = অন্য ডিভাইস
devices-lead = একটি ব্যক্তিগত লিংক আপনার তালিকা, আলাপ ও পাঠ অন্য ডিভাইসে নিয়ে যায়। সেখানে আগে যা আছে, তা-ও যোগ হয়।
devices-link = অন্য ডিভাইস যুক্ত করুন
devices-link-warning = { $number } মিনিটের মধ্যে আপনার অন্য ডিভাইসে এটি খুলুন। এটি একবারই কাজ করে। কাউকে দেবেন না: এখানে আপনার সবকিছু এতে খুলে যায়।
devices-linked = যুক্ত অন্য ডিভাইস: { $number }
devices-disconnect = অন্য সব বিচ্ছিন্ন করুন
devices-leave = এই ডিভাইস বিচ্ছিন্ন করুন
devices-disconnect-hint = বিচ্ছিন্ন ডিভাইস খালি অবস্থায় শুরু করে। বাকিগুলোতে সবকিছু থেকে যায়।
devices-confirm-title = এই ডিভাইস যুক্ত করবেন?
devices-confirm-lead = এই ডিভাইস ও লিংক তৈরির ডিভাইসে একই তালিকা, আলাপ ও পাঠ থাকবে। কিছুই হারাবে না।
devices-confirm-warning = লিংকটি নিজে তৈরি করলে তবেই এগোন। যিনি এটি তৈরি করেছেন, তিনি আপনার এখনকার ও পরের সব আলাপ, ছবি ও তালিকা দেখবেন।
devices-confirm = এই ডিভাইস যুক্ত করুন

## Problems

problem-no-list = এমন কোনো তালিকা নেই। হয়তো মোছা হয়েছে, অথবা এটি অন্য ব্রাউজারের।
problem-no-entry = রেকর্ডটি তালিকায় নেই। তালিকাটি আবার খুলুন।
problem-list-title = তালিকার শিরোনাম দিন, সর্বোচ্চ ২০০ অক্ষরে।
problem-list-note = নোটে সর্বোচ্চ ১,০০০ অক্ষর থাকতে পারে। ছোট করুন।
problem-list-full = একটি তালিকায় সর্বোচ্চ ১,০০০ রেকর্ড ধরে। আরেকটি তালিকা তৈরি করুন।
problem-many-lists = আর তালিকা রাখা যাবে না। আগে একটি মুছুন।
problem-no-undo = এটি আর ফেরানো যাবে না: তালিকা বদলে গেছে, অথবা অনেক সময় পেরিয়েছে। তালিকাটি আবার খুলুন।
problem-no-share = এমন কোনো লিংক নেই। হয়তো প্রত্যাহার করা হয়েছে; নতুন একটি চেয়ে নিন।
problem-many-shares = আর লিংক রাখা যাবে না। আগে একটি প্রত্যাহার করুন।
problem-device-link-spent = লিংকটি ব্যবহৃত হয়েছে বা মেয়াদ শেষ। যে ডিভাইসে আপনার তালিকা আছে, সেখানে নতুন একটি তৈরি করুন।
problem-device-link-own = এই ডিভাইসে আপনার তালিকা আগেই আছে। লিংকটি অন্য ডিভাইসে খুলুন।
problem-many-devices = অনেক বেশি ডিভাইস যুক্ত আছে। আগে অন্যগুলো বিচ্ছিন্ন করুন।
