# Model-translated from the English file.

## Saving

nav-lists = Daftar
list-save = Simpan ke daftar
list-save-record = Simpan ke daftar: { $title }
list-untitled = Daftar saya
list-saved = Disimpan ke “{ $list }”: { $title }
list-saved-already = Sudah ada di “{ $list }”: { $title }
list-unsaved = Tidak disimpan: { $title }
list-open = Buka daftar
list-choose = Pilih daftar
list-choose-other = Pilih daftar lain
list-back = Kembali ke halaman tadi
list-close = Tutup

## Lists

lists-title = Daftar Anda
lists-lead = Simpan benda dengan penanda di kartu mana pun, atau minta dalam obrolan. Daftar bersifat pribadi sampai Anda membagikannya.
list-new-title = Judul daftar baru
list-create = Buat
list-title = Judul daftar
list-empty = Belum ada apa-apa di sini. Tekan penanda pada kartu untuk menyimpannya.
list-lesson = Buat pelajaran
list-top = Pindahkan ke paling atas
list-up = Naikkan
list-down = Turunkan
list-remove = Keluarkan
list-note-add = Tambah catatan
list-note-edit = Ubah catatan
list-delete = Hapus daftar ini
list-delete-warning = Anda dapat mengurungkannya, tetapi tautan berbagi daftar ini berakhir selamanya.

## Undoing

list-undo = Urungkan
list-undone = Diurungkan.
list-undone-before = Diurungkan. Sebelumnya: { $change }
list-created = Daftar dibuat.
list-added = Ada yang ditambahkan.
list-removed = Satu catatan dikeluarkan.
list-annotated = Catatan pribadi diubah.
list-ordered = Urutan diubah.
list-renamed = Nama daftar diubah.
list-deleted = “{ $list }” dihapus.

## Read-only links

share = Bagikan
share-preview = Ini pratinjau.
share-preview-lead = Sejauh ini hanya Anda yang melihatnya. Tautan akan menampilkan isi di bawah, tanpa apa pun yang Anda tambahkan nanti.
share-publish = Buat tautan
share-cancel = Batal
share-include-notes = Sertakan catatan saya
share-omit-notes = Tanpa catatan saya
share-include-photos = Sertakan foto saya
share-omit-photos = Tanpa foto saya
share-published = Tautan sudah siap.
share-published-lead = Siapa pun yang memilikinya dapat membaca isi di bawah, sampai Anda mencabutnya.
share-withdraw = Cabut tautan
share-with-notes = dengan catatan
share-with-photos = dengan foto
shares-title = Tautan Anda
shares-lead = Siapa pun yang memiliki tautan ini dapat membacanya. Buka salah satu untuk melihat isinya dan menyalin alamatnya.
shares-none = Anda tidak sedang membagikan apa pun. Setiap daftar dan obrolan punya tombol untuk itu.
shared-list = Daftar yang dibagikan
shared-chat = Obrolan yang dibagikan
shared-by-visitor = Ini dibagikan oleh seorang pengunjung. Judul, catatan, dan pertanyaannya adalah kata-katanya sendiri.
shared-copy = Salin ke daftar saya
shared-ask = Ajukan pertanyaan sendiri

## Other devices

devices-title = Perangkat lain
devices-lead = Tautan pribadi membawa daftar, obrolan, dan pelajaran Anda ke perangkat lain. Yang sudah ada di sana digabungkan.
devices-link = Tautkan perangkat lain
devices-link-warning = Buka ini di perangkat Anda yang lain dalam { $number } menit. Hanya berlaku sekali. Jangan berikan kepada siapa pun: tautan ini membuka semua milik Anda di sini.
devices-linked = Perangkat lain yang tertaut: { $number }
devices-disconnect = Putuskan semua yang lain
devices-leave = Putuskan perangkat ini
devices-disconnect-hint = Perangkat yang diputus mulai dari kosong. Semuanya tetap ada di perangkat yang tersisa.
devices-confirm-title = Tautkan perangkat ini?
devices-confirm-lead = Perangkat ini dan perangkat pembuat tautan akan memiliki daftar, obrolan, dan pelajaran yang sama. Tidak ada yang hilang.
devices-confirm-warning = Lanjutkan hanya jika Anda sendiri yang membuat tautan ini. Pembuatnya akan melihat semua obrolan, foto, dan daftar Anda, kini dan nanti.
devices-confirm = Tautkan perangkat ini

## Problems

problem-no-list = Daftar itu tidak ada. Mungkin sudah dihapus, atau milik peramban lain.
problem-no-entry = Catatan itu tidak ada di daftar. Buka lagi daftarnya.
problem-list-title = Beri daftar judul paling banyak 200 karakter.
problem-list-note = Catatan paling banyak 1.000 karakter. Persingkatlah.
problem-list-full = Satu daftar memuat paling banyak 1.000 catatan. Buat daftar lain.
problem-many-lists = Jumlah daftar sudah maksimal. Hapus satu dulu.
problem-no-undo = Itu tidak dapat diurungkan lagi: daftar sudah berubah, atau sudah terlalu lama. Buka lagi daftarnya.
problem-no-share = Tautan itu tidak ada. Mungkin sudah dicabut; mintalah yang baru.
problem-many-shares = Jumlah tautan sudah maksimal. Cabut satu dulu.
problem-device-link-spent = Tautan ini sudah dipakai atau kedaluwarsa. Buat yang baru di perangkat yang berisi daftar Anda.
problem-device-link-own = Perangkat ini sudah memiliki daftar Anda. Buka tautan di perangkat yang lain.
problem-many-devices = Terlalu banyak perangkat tertaut. Putuskan yang lain dulu.
