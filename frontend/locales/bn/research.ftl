# Model-translated from ../en/research.ftl.

export-menu = রপ্তানি
export-csv = স্প্রেডশিটের জন্য
export-json = প্রোগ্রামের জন্য
export-bibtex = LaTeX-এর জন্য
export-ris = Zotero, EndNote ও Citavi-র জন্য
export-csl = Zotero ও Pandoc-এর জন্য
export-iiif = Mirador-এর মতো ভিউয়ারের জন্য
export-listed = রপ্তানিতে তালিকার সব রেকর্ড আছে: { $number }টি।
export-worded = রপ্তানিতে এই শব্দগুলো থাকা সব রেকর্ড আছে: { $number }টি। শুধু দেখতে একরকম রেকর্ড বাদ থাকে।
export-alike = রপ্তানিতে শুধু সবচেয়ে কাছাকাছি রেকর্ড আছে, সর্বোচ্চ { $number }টি। এটি অনুমান, পূর্ণ তালিকা নয়।
export-note = টীকা
problem-export-empty = রপ্তানি করার কিছু নেই। IIIF ম্যানিফেস্টে অন্তত একটি রেকর্ড লাগে।

rights-and-credit = স্বত্ব ও কৃতিত্ব
at-source = উৎসে দেখুন
cite-record = এই রেকর্ড উদ্ধৃত করুন
cite-accessed = দেখা হয়েছে { $date }
copy-button = কপি করুন
copy-done = কপি হয়েছে।
zoom = বড় করুন
zoom-fit = পুরোটা
zoom-scroll = একটি ধাপ বেছে স্ক্রল করুন। তীর-চাবি ছবি সরায়।
zoom-keys = টেনে বা তীর-চাবি দিয়ে সরান। বড়-ছোট করতে দুবার ক্লিক করুন, অথবা + ও − চাপুন।

answer-ready = উত্তর সম্পূর্ণ হয়েছে।
trail = গবেষণার পথরেখা
trail-about = চ্যাট শেষ ব্যবহার { $updated }, রপ্তানি { $date }। মোট সংখ্যাগুলো প্রশ্ন করার সময়ের। লিংক বর্তমান ক্যাটালগে আবার খোঁজে।
trail-again = আবার এই খোঁজ চালান
trail-no-link = লিংক নেই: এই খোঁজে একটি ছবি, বা এখন আর নেই এমন কিছু ব্যবহার হয়েছিল।
trail-no-total = দেখতে একরকম, সঠিক মোট সংখ্যা নেই
trail-shown = দেখানো হয়েছে
trail-records = ব্যবহৃত রেকর্ড
