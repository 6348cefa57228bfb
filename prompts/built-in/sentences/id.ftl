# Indonesian, model-translated from en.ftl, which explains the variables.

hello = Halo! Tanyakan tentang koleksi dengan kata-kata Anda sendiri, atau kirim foto sebuah benda.
thanks = Sama-sama! Silakan bertanya lagi kapan saja.
help =
    Saya membantu Anda menjelajahi koleksi dalam katalog ini. Saya dapat:

    - mencari benda menurut tema, rupa, pembuat, atau nomor, dan menemukan yang serupa
    - menemukan catatan sebuah benda dari foto Anda
    - menyampaikan isi katalog tentang sebuah benda atau koleksi
    - melihat gambar, membaca labelnya, dan membandingkan catatan
    - menampilkan daftar koleksi dan menghitung catatan
    - menyarankan ide untuk pelajaran atau presentasi
    - menyimpan catatan ke daftar, dan membuat pelajaran dengan lembar kerja dan kuis

    Apa yang ingin Anda lihat?
unclear = Dengan senang hati! Apa yang Anda pikirkan: hewan, tumbuhan, tempat, warna, atau seniman? Atau perlukah saya menyarankan beberapa ide?
beyond = Saya tidak dapat menjawabnya: saya model bawaan yang kecil dan hanya menyampaikan isi katalog. Untuk menambahkan model yang lebih kuat, atur `OPENAI_API_KEY`, `GEMINI_API_KEY` atau `COLLEX_CHAT_URL`, mulai ulang CollEX, lalu pilih di daftar model.
related = Catatan berikut menyebut “{ $words }”.
which-record = Benda mana yang Anda maksud? Sebutkan judul, nomor, atau urutannya dalam daftar.
which-collection = Koleksi mana yang Anda maksud?
failed = Pencarian itu gagal. Silakan coba lagi, atau gunakan kata lain.
cut-short = Saya harus berhenti sebelum selesai. Silakan bertanya lagi, satu per satu.
empty = Katalog masih kosong. Muat contoh dari halaman awal, atau tambahkan koleksi dengan `collex import`.

statistics = Katalog ini berisi { $records } catatan dalam { $collections } koleksi, dengan { $pictures } gambar.
collections-all = Ada { $count } koleksi:
collections-found = Koleksi berikut paling dekat dengan “{ $words }”:
collections-none = Saya tidak menemukan koleksi untuk “{ $words }”.
collection-size = Koleksi { $collection } memiliki { $count } catatan.
within = Saya hanya mencari di { $collection }.

count = Ada { $count } catatan yang cocok dengan “{ $words }”.
count-none = Tidak ada catatan yang memuat kata “{ $words }”. Saya masih dapat mencarinya di dalam gambar.
count-all = Jumlah catatan: { $count }.
count-value = Yang dihitung adalah catatan yang memuatnya sebagai “{ $labels }”; { $count } catatan menyebutnya di mana saja.
count-blanks = Catatan tanpa nilai itu: { $count }.
dated = Saya hanya mengambil catatan bertarikh “{ $words }”.
only = Saya hanya mengambil catatan yang memenuhi “{ $words }”.
left-out = Saya tidak dapat memperhitungkan “{ $words }”, jadi jawaban ini mengabaikannya.
count-part = Untuk “{ $words }”, saya mengambil catatan yang memuatnya sebagai “{ $labels }”.
count-each = Catatan untuk masing-masing:
count-by-look = Saya tidak dapat menghitung “{ $words }”: tidak ada catatan yang memuat kata itu, mungkin karena katalognya berbahasa lain. Sebagai gantinya saya mencari lewat gambar.
rights-shared = Tidak ada hak yang tercatat untuk { $record }. Untuk { $collection }, katalog mencantumkan:
sorted = Hasilnya diurutkan, “{ $words }” lebih dahulu.
found = Inilah yang saya temukan untuk “{ $words }”.
found-by-look = Katalog tidak memiliki catatan dengan kata “{ $words }”. Yang berikut ini hanya tampak mirip.
found-first = Yang pertama adalah { $record }.
found-nearest = Saya tidak menemukan yang jelas cocok dengan “{ $words }”. Ini hanya yang paling mendekati.
found-none = Saya tidak menemukan apa pun untuk “{ $words }”. Coba kata lain, atau mintalah ide.
listed = Berikut beberapa catatan sebagai permulaan.
more = Berikut beberapa lagi.
more-nearest = Berikut beberapa lagi, tetapi ini hanya yang paling mendekati.
more-none = Tidak ada lagi.
more-offer = Mintalah lagi untuk melihat sisanya.
similar = Inilah yang paling mirip dengan { $record }.
similar-none = Saya tidak menemukan yang serupa.
photo-same = Foto Anda kemungkinan besar menunjukkan { $record }.
photo-similar = Saya tidak yakin benda dalam foto Anda ada di katalog. Inilah yang paling mirip, dan yang terdekat adalah { $record }.
photo-nearest = Tidak ada yang benar-benar mirip dengan foto Anda di katalog. Ini hanya yang paling mendekati.
ideas = Berikut beberapa ide, masing-masing didukung catatan dalam katalog. Pilih satu untuk melihatnya:
ideas-none = Saya tidak menemukan apa pun di katalog untuk “{ $words }”. Ingin mencoba topik lain?

record = Inilah isi katalog tentang { $record }, dari koleksi { $collection }:
record-best = Ada beberapa catatan yang cocok, jadi saya mengambil yang paling sesuai.
record-longer = Catatan ini juga memiliki teks lebih panjang yang dapat Anda tanyakan: { $labels }.
missing = { $topic ->
        [maker] Pembuat { $record } tidak tercatat.
        [date] Tanggal { $record } tidak tercatat.
        [material] Bahan { $record } tidak tercatat.
        [size] Ukuran { $record } tidak tercatat.
        [place] Tempat asal { $record } tidak tercatat.
       *[other] Katalog tidak menyebutkan hal itu tentang { $record }.
    }
missing-instead = Namun, catatannya dalam koleksi { $collection } menyebutkan:

look = Saya telah melihat gambar { $record }. Ini hasil bacaan mesin, bukan dari katalog:
look-photo = Saya telah melihat foto Anda. Ini hasil bacaan mesin:
look-again = Saya telah melihat lagi dengan lebih dekat. Ini hasil bacaan mesin:
look-no-text = Saya tidak dapat membaca teks apa pun pada gambar.
look-not-found = Saya tidak dapat mengenalinya pada gambar.
look-marked = Itu sudah ditandai pada gambar.
look-roughly = Tanda pada gambar menunjukkan letaknya secara kira-kira.
look-english = Model yang melihat gambar hanya menjawab dalam bahasa Inggris.
look-failed = Saya tidak dapat melihat gambar itu: { $cause }
look-catalogue = Katalog menyebutkan:
no-picture = Katalog tidak memiliki gambar { $record }.
sure = Saya hanya menyampaikan isi katalog dan hasil pencarian. Bukalah catatannya untuk memeriksa.
compare = Berikut catatan-catatan itu berdampingan:
compare-odd = Dilihat dari gambarnya, yang paling berbeda adalah { $record }.
compare-no-odd = Dilihat dari gambarnya, tidak ada yang menonjol.
compare-which = Catatan mana yang harus saya bandingkan? Sebutkan dua sampai lima, dengan judul atau urutannya dalam daftar.
kin = Catatan dari koleksi lain ini terkait dengan { $record }:
kin-none = Saya tidak menemukan apa pun di koleksi lain yang terkait dengan { $record }.
kin-look = tampak mirip
each = Inilah isi katalog tentang masing-masing:
each-missing = tidak tercatat

saved-one = Saya menyimpan { $record } ke daftar Anda “{ $words }”.
saved = Saya menyimpan semua ini ke daftar Anda “{ $words }”.
saving-failed = Saya tidak dapat menyimpannya: { $cause }
list-elsewhere = Saya hanya bisa menambah isi daftar. Untuk melihat, mengurutkan, atau menguranginya, buka “Daftar” di bagian atas halaman.
lesson = Saya membuat pelajaran tentang “{ $words }” (usia { $age }, { $minutes } menit) dari benda-benda ini. Buka untuk menyuntingnya, mencetak lembar kerjanya, atau memainkan kuisnya.
lesson-failed = Saya tidak dapat membuat pelajaran itu: { $cause }
lesson-topic = Dengan senang hati! Sebutkan topiknya dalam pesan yang sama, misalnya “Buatkan pelajaran 45 menit tentang buah-buahan untuk anak sepuluh tahun”.
lesson-has-all = Pelajaran itu sudah punya lembar kerja, slide, dan kuis. Bukalah, atau sebutkan topik baru.

ask-more = Tampilkan lebih banyak
ask-first = Ceritakan tentang yang pertama
ask-like-first = Yang mirip dengan yang pertama
ask-compare = Bandingkan tiga yang pertama
ask-oldest = Mana yang paling tua?
ask-details = Ceritakan lebih lanjut tentang ini
ask-maker = Siapa yang membuatnya?
ask-date = Kapan ini dibuat?
ask-size = Berapa ukurannya?
ask-similar = Tunjukkan benda yang serupa
ask-kin = Apa yang terkait dengannya di koleksi lain?
ask-collection = Ceritakan tentang koleksinya
ask-describe = Deskripsikan gambarnya
ask-read = Bacakan labelnya
ask-again = Yakin? Lihat lagi
ask-browse = Tunjukkan isi koleksi ini
ask-collections = Koleksi apa saja yang ada?
ask-ideas = Sarankan beberapa ide
ask-total = Seberapa besar katalognya?

label-artist = Seniman
label-condition = Kondisi
label-contacts = Kontak
label-creator = Pembuat
label-culture = Budaya
label-date = Tanggal
label-description = Deskripsi
label-dimensions = Ukuran
label-licence = Lisensi
label-provenance = Riwayat kepemilikan
label-source = Sumber
label-subjects = Tema
label-year = Tahun
