# Model-translated from the English file.

language-name = Bahasa Indonesia

## Every page

skip = Langsung ke isi
nav = Menu utama
nav-ask = Tanya
nav-collections = Koleksi
nav-search = Jelajahi
nav-chats = Obrolan Anda
language = Bahasa
curators = Kurator
to-start = Ke halaman awal
records = { $number } catatan
collections = { $number } koleksi
ideas = { $number } ide

## The start page

start-title = Apa yang ingin Anda lihat?
start-lead = Bertanyalah dengan kata-kata Anda sendiri, atau tunjukkan foto. Jawabannya hadir bersama bendanya.
examples = Contoh pertanyaan
prompt-show = Tunjukkan { $theme }
prompt-count = Ada berapa catatan tentang { $theme }?
prompt-collections = Koleksi apa saja yang ada?
prompt-abilities = Apa yang bisa kamu lakukan?
all-collections = Semua koleksi
continue = Lanjutkan obrolan

## The empty catalogue

welcome-eyebrow = Selamat datang
welcome-title = Raknya masih kosong
sample-title = Coba contohnya
sample-lead = CollEX menyertakan tiga koleksi ajar kecil. Isinya gambar, bukan foto benda asli, dan siap dalam sekejap.
sample-load = Muat contoh
sample-importing = Menggambar contoh…
sample-failed = Contoh tidak dapat dimuat: { $message }
import-title = Impor koleksi Anda
import-here = Unggah tabel beserta gambarnya, lalu periksa sebelum diimpor.
import-open = Impor di peramban
import-lead = Atau letakkan tabel dengan kolom id, title, dan image dalam satu folder bersama gambar Anda. Kolom lainnya menjadi bidang.
import-from-source = Di salinan kode sumber:
import-then = Jalankan ini di terminal, lalu muat ulang halaman. Server boleh tetap berjalan.

## Downloads and indexing

progress = Kemajuan
downloading = Mengunduh { $model }: { $done } dari { $total } MB
preparing = Menyiapkan { $model }
model-failed = { $model } tidak tersedia. { $message }
indexing = Mengindeks untuk pencarian menurut rupa: tersisa { $number }. Pencarian kata sudah bisa dipakai.
all-ready = Semuanya siap.

## Collections and records

collection = Koleksi
licence = Lisensi
source = Sumber
contacts = Kontak
no-picture = Tanpa gambar
full-size = Buka ukuran penuh
as-json = Catatan ini sebagai JSON
similar = Tampak serupa
ask-about = Tanyakan benda ini
prompt-about = Ceritakan tentang { $title } ({ $identifier })
pages = Halaman
page-of = Halaman { $page } dari { $pages }
page-number = Halaman { $page }
previous = Mundur
next = Lanjut

## Looking at pictures

views = Tampilan
view-number = Tampilan { $number }
look-title = Lihat lebih dekat
look-words = Tanyakan gambar ini, atau sebutkan isinya
look-ask = Tanya
look-locate = Tunjukkan
look-caption = Jelaskan
look-describe = Jelaskan terperinci
look-read = Baca teks
look-detect = Temukan benda
look-search = Cari yang serupa
look-again = Lihat lagi
look-remote = { $model } · gambar dikirim ke { $host }
looking = Sedang melihat gambar…
crop = Pilih bagian
crop-drag = Seret kotak pada gambar, atau ubah angka persen ini.
crop-type = Masukkan bagiannya dalam persen dari gambar.
crop-left = Kiri
crop-top = Atas
crop-width = Lebar
crop-height = Tinggi
machine-read = Dibaca mesin
machine-read-hint = Sebuah model melihat ini pada gambar. Hasilnya bisa keliru dan bukan bagian dari katalog.
sight-caption = Deskripsi
sight-text = Teks pada gambar
sight-things = Benda pada gambar
sight-named = Yang dicari: { $names }
sight-closer = Dari dekat:
sight-no-text = Tidak ada teks yang ditemukan.
sight-nothing = Tidak ada yang ditemukan.
sight-approximate = Kotak-kotak ini hanya perkiraan.
sight-english = Model ini hanya menjawab dalam bahasa Inggris.

## Comparing

compare = Bandingkan
compare-title = Berdampingan
compare-choose = Pilih dua hingga lima catatan.
compare-pick = Bandingkan: { $title }
compare-clear = Kosongkan
compare-more = Tambahkan catatan
compare-add = Tambahkan
compare-differs = berbeda
compare-differences = { $number } bidang berbeda.
compare-odd = Rupanya paling berbeda
compare-open = Bandingkan semua bidang
compare-json = Perbandingan ini sebagai JSON
compare-too-many = Paling banyak lima catatan yang dapat dibandingkan. Ini lima yang pertama.
compare-gone = Sebagian catatan yang dipilih tidak tersedia lagi.
role-description = Deskripsi
role-number = Nomor inventaris
role-size = Ukuran

## Explore

search = Cari
search-title = Jelajahi katalog
search-within = Cari di koleksi ini
search-placeholder = Kata, nomor, atau rupanya
search-total = { $number } catatan memuat kata-kata ini.
search-total-and-alike = { $number } catatan memuat kata-kata ini; sisanya cocok dari rupanya.
search-nearest-too = Yang ini tidak cocok. Ini hanya yang terdekat setelah hasil di atas.
search-alike = Yang paling mirip tampil lebih dulu.
search-nothing = Tidak ada yang ditemukan. Coba kurangi atau ganti katanya.
mode = Cari menurut
mode-both = Kata dan rupa
mode-words = Kata saja
mode-looks = Rupa saja
mode-titles = Makna judul
search-alike-sorted = Catatan ini cocok dari rupanya.
search-too-narrow = Tidak ada catatan yang memenuhi semuanya. Coba hapus satu filter.
focus = Fokus
focus-placeholder = Detail pada gambar
drop-photo = (atau jatuhkan di sini)
focus-region = Bagian yang paling mirip dengan fokus
more-like = Lebih banyak yang seperti ini
less-like = Kurangi yang seperti ini
chip-like = Seperti { $title }
chip-unlike = Tidak seperti { $title }
chip-crop = Bagian gambar
remove = Hapus: { $what }
start-over = Mulai lagi
why-exact = Judul atau nomor persis
why-look = Ditemukan dari rupanya
why-words = Ditemukan di { $fields }
why-words-and-look = Ditemukan di { $fields } dan dari rupanya
why-some-words = Sebagian kata di { $fields }
sorted = Urutan: { $order }
sort-best = Paling sesuai
sort-catalogue = Sesuai katalog
sort-oldest = Terlama dulu
sort-newest = Terbaru dulu
sort-title = Menurut judul
sort-tallest = Tertinggi dulu
sort-smallest = Terkecil dulu

## Facets and conditions

narrow = Filter
more = Lainnya…
blank = Tidak tercantum
undated = Tanpa tanggal
yes = Ya
no = Tidak
rarer-values = dan { $number } nilai yang lebih jarang
histogram = Catatan menurut tanggal
undated-records = { $number } tanpa tanggal
year-bc = { $year } SM
date-from = Dari
date-from-example = 1500
date-to = Sampai
date-to-example = 1880
any-licence = Semua
condition = Syarat lain
condition-hint = Bidang, salah satu dari = != < <= > >=, dan nilai
apply = Terapkan
field-any = Bidang apa pun
field-collection = Koleksi
field-culture = Budaya
field-date = Tanggal
field-decade = Dasawarsa
field-height = Tinggi
field-id = ID
field-licence = Lisensi
field-maker = Pembuat
field-material = Bahan
field-picture = Bergambar
field-place = Tempat
field-subject = Subjek
field-title = Judul
test-is = { $field }: { $value }
test-is-not = { $field }: bukan { $value }
test-filled = { $field }: tercantum
test-before = { $field }: sebelum { $value }
test-until = { $field }: sampai { $value }
test-after = { $field }: setelah { $value }
test-from = { $field }: sejak { $value }
test-below = { $field }: kurang dari { $value }
test-at-most = { $field }: paling banyak { $value }
test-above = { $field }: lebih dari { $value }
test-at-least = { $field }: paling sedikit { $value }

## Counts and connections

count-all = Semua catatan dihitung.
count-by-conditions = Yang dihitung: semua catatan dengan ciri berikut.
count-by-words = Yang dihitung: catatan dengan “{ $words }” pada judul atau bidang mana pun.
count-by-value = Yang dihitung: catatan dengan “{ $words }” sebagai seluruh nilai { $fields }.
count-a-field = suatu bidang
count-mentions = { $number } lainnya hanya menyebutnya.
count-show = Tampilkan catatan
grouped-by = Dikelompokkan menurut { $field }
connections = Kaitan dengan koleksi lain
kin-look = Tampak serupa
kin-shares = Kesamaan: { $value } ({ $field })

## The composer

your-message = Pesan Anda
placeholder-first = Tanyakan benda atau tema
placeholder-next = Ajukan pertanyaan lanjutan
send = Kirim
stop = Hentikan
photo = Foto
camera = Kamera
photo-attached = Foto terlampir
remove-photo = Hapus foto
your-photo = Foto Anda
model = Model:
model-local = { $model } · berjalan di sini
model-remote = { $model } · mengirim ke { $host }
no-model = Belum ada model obrolan. Pencarian tetap berfungsi.

## Turns

in-line = Orang lain juga sedang bertanya. Anda nomor { $number } dalam antrean.
kept-open-list = Buka daftar “{ $title }”
kept-open-lesson = Buka pelajaran
kept-lesson = Pelajaran tentang “{ $topic }” · usia { $age } · { $minutes } menit
working = Sedang dikerjakan…
retry = Coba lagi
edit = Ubah
edit-hint = Ini menggantikan jawaban dan semua yang sesudahnya.
edit-send = Tanya lagi
end-limited = Pencarian dihentikan lebih awal. Jawaban ini memakai apa yang sudah ditemukan.
end-stopped = Dihentikan.
gone = tidak tersedia lagi
withheld = Dihilangkan karena tidak didukung katalog.
citation = Sumber: { $field } dari { $title }
general = Pengetahuan umum, bukan dari katalog
follow-ups = Pertanyaan berikutnya
fit-nearest = Tidak ada yang benar-benar cocok. Ini hanya yang terdekat dalam katalog.
fit-similar = Ini tampak serupa; yang terdekat tampil lebih dulu.
fit-same-object = Yang pertama kemungkinan besar adalah benda dalam foto.
fit-some-of = { $shown } dari { $total } catatan yang cocok
steps = { $number } penelusuran di katalog
tool-statistics = Menghitung isi katalog
tool-find_collections = Mencari koleksi
tool-get_collection = Membaca tentang koleksi
tool-search_records = Mencari catatan
tool-similar_records = Mencari kemiripan
tool-get_record = Membaca catatan
tool-count_records = Menghitung catatan
tool-suggest_ideas = Mengumpulkan ide
tool-find_connections = Mencari kaitan
tool-look_at_picture = Melihat gambar
tool-compare_records = Membandingkan catatan
tool-save_to_list = Menyimpan ke daftar
tool-make_lesson = Membuat pelajaran
argument-list = daftar
argument-topic = topik
argument-age = usia
argument-minutes = menit
argument-language = bahasa
argument-query = kata
argument-collection = koleksi
argument-record = catatan
argument-records = catatan
argument-picture = gambar
argument-question = pertanyaan
argument-where = hanya
argument-sort = diurutkan menurut
argument-group_by = dikelompokkan menurut
argument-focus = fokus
argument-like = seperti
argument-unlike = tidak seperti
step-failed = gagal
step-nearest = tidak ada yang cocok
step-unfinished = belum selesai

## Chats

new-chat = Obrolan baru
chats-none = Anda belum punya obrolan.
chats-private = Hanya peramban ini dan perangkat yang Anda tautkan yang dapat membuka obrolan ini.
chat-title = Judul obrolan
rename = Ganti nama
save = Simpan
delete = Hapus
delete-warning = Obrolan dan fotonya akan hilang untuk selamanya.
delete-confirm = Hapus obrolan ini
just-now = Baru saja
minutes-ago = { $number } menit yang lalu
hours-ago = { $number } jam yang lalu
days-ago = { $number } hari yang lalu

## Problems

problem-title = Tidak berhasil
problem-not-found-title = Tidak ditemukan
problem-not-found = { $what ->
    [chat] Obrolan itu tidak ada. Mungkin sudah dihapus, atau milik peramban lain.
   *[other] Tidak ada apa-apa di sini. Periksa alamatnya; mungkin sudah dihapus.
}
problem-empty = Tulis pesan atau tambahkan foto.
problem-still-answering = Obrolan ini masih menjawab. Tunggu, atau hentikan.
problem-photo-format = Gambar { $format } tidak dapat dibaca. Simpan foto sebagai JPEG atau PNG.
problem-not-a-picture = Berkas itu bukan gambar. Pilih, misalnya, berkas JPEG, PNG, HEIC, WebP, atau TIFF.
problem-disk-full = Disk server penuh, jadi ini tidak dapat disimpan. Semua yang tersimpan sebelumnya aman. Beri tahu pengelola situs, lalu coba lagi setelah ada ruang.
problem-internal = Terjadi kesalahan di server. Coba lagi; rinciannya ada di log server.
problem-offline = Server tidak dapat dihubungi. Periksa sambungan, lalu coba lagi.
problem-photo-too-large = Foto lebih besar dari { $number } MB. Pilih yang lebih kecil.
problem-photo-gone = Foto untuk pencarian ini tidak disimpan lagi, atau milik peramban lain. Tambahkan lagi, atau hapus.
problem-photo-empty = Berkas itu kosong. Pilih fotonya lagi.
problem-photo-damaged = Berkas { $format } rusak atau terpotong. Simpan ulang sebagai JPEG atau PNG.
problem-photo-pixels = Gambar lebih dari { $number } megapiksel. Pilih yang lebih kecil.
problem-photo-slow = Pengiriman foto terlalu lama. Coba lagi.
problem-no-title = Beri judul pada obrolan ini.
problem-busy = Terlalu banyak pertanyaan yang sedang dijawab. Coba lagi sebentar lagi.
problem-not-indexed = Pencarian menurut rupa belum siap karena gambar masih diindeks. Pencarian kata sudah bisa dipakai.
problem-no-looks = Pencarian menurut rupa sedang tidak tersedia. Coba lagi, atau cari dengan kata saja.
problem-no-words = Tulis dulu pertanyaan, atau sebutkan benda yang harus ditunjukkan.
problem-crop = Bagian itu harus berukuran dan berada di dalam gambar. Gunakan angka 0 sampai 100.
problem-part-too-small = Piksel di bagian itu terlalu sedikit. Pilih yang lebih besar.
problem-no-closer = Piksel gambar terlalu sedikit untuk dilihat lebih dekat.
problem-blank = Gambar ini kosong: seluruhnya satu warna.
problem-lost = Berkas gambar hilang. Berkas itu perlu diimpor atau diunggah lagi.
problem-no-vision = Belum ada model penglihatan. Kurator dapat menyalakan model bawaan atau menambahkan penyedia.
problem-stays-here = Foto ini tetap di server ini, yang tidak menjalankan model penglihatan. Kirimkan dalam obrolan dengan model eksternal.
problem-only-english = Model penglihatan bawaan hanya memahami bahasa Inggris. Bertanyalah dalam bahasa Inggris.
