# Model-translated from the English file.

## The curator's pages

curator = Kurator
curator-import = Impor
curator-models = Model
curator-password = Kata sandi
curator-sign-out = Keluar
curator-done-saved = Tersimpan.
curator-done-hidden = Disembunyikan dari pengunjung.
curator-done-shown = Pengunjung dapat melihatnya lagi.
curator-done-deleted = Terhapus.
curator-done-password = Kata sandi telah diubah, dan semua peramban lain telah dikeluarkan.
curator-done-added = Model telah ditambahkan, dan pengunjung dapat memilihnya.
curator-done-added-untested = Model telah ditambahkan. Periksa di bawah ke mana pesannya dikirim, lalu ujilah.

## Signing in

curator-sign-in = Masuk
curator-no-password = Kata sandi belum dipilih. Buka tautan yang ditampilkan CollEX di terminal saat dimulai, atau buat yang baru di sana:
curator-forgotten = Lupa kata sandi?
curator-forgotten-how = Di komputer yang menjalankan CollEX, perintah ini menampilkan tautan untuk membuat yang baru:
curator-choose-password = Pilih kata sandi
curator-choose-password-lead = Dengannya Anda dapat mengimpor, mengoreksi, dan menyembunyikan koleksi. Tautan ini hanya berlaku sekali.
curator-change-password = Ubah kata sandi
curator-change-password-lead = Semua peramban lain akan dikeluarkan.
curator-current-password = Kata sandi sekarang
curator-new-password = Kata sandi baru
curator-repeat-password = Ulangi kata sandi baru
curator-password-rule = Minimal { $number } karakter. Beberapa kata sudah menjadi kata sandi yang baik.
curator-password-length = Kata sandi harus terdiri dari { $shortest } sampai { $longest } karakter.
curator-passwords-differ = Kedua kata sandi baru berbeda. Ketik ulang.
curator-wrong-password = Kata sandi salah.
curator-throttled = Terlalu banyak kata sandi yang salah. Coba lagi dalam { $number } detik.
curator-signed-out = Anda belum masuk, jadi tidak ada yang diubah.
curator-stale-link = Tautan ini sudah dipakai atau kedaluwarsa.

## Collections

curator-about = Rincian
curator-records = Catatan
curator-quality = Mutu
curator-title = Judul
curator-description = Deskripsi
curator-contacts = Kontak, satu per baris
curator-fields = Bidang
curator-private = Privat
curator-private-fields = Bidang privat
curator-private-count = Bidang privat: { $number }
curator-private-lead = Bidang yang dicentang tidak sampai ke pengunjung, pencarian, atau model, dan dihapus selamanya dari obrolan lama.
curator-card-first = Bidang pertama pada kartu
curator-card-second = Bidang kedua pada kartu
curator-automatic = Otomatis
curator-update = Perbarui dan ekspor
curator-update-lead = Koreksi dan tanda Anda tetap ada setelah ekspor yang lebih baru. Unduhan memuat semuanya, termasuk bidang privat, dan dapat diimpor kembali tanpa perubahan.
curator-upload-newer = Unggah ekspor yang lebih baru
curator-export = Unduh sebagai ZIP
curator-withdraw = Sembunyikan atau hapus
curator-withdraw-lead = Keduanya langsung berlaku pada pencarian, hitungan, dan obrolan lama. Yang tersembunyi tetap tersembunyi setelah impor, dan dapat Anda tampilkan lagi.
curator-hide = Sembunyikan dari pengunjung
curator-show = Tampilkan kepada pengunjung
curator-hidden = Tersembunyi
curator-collection-hidden = Koleksi ini tersembunyi dari pengunjung.
curator-delete = Hapus…
curator-delete-confirm = Hapus selamanya
curator-delete-collection-warning = Ini menghapus “{ $title }” ({ $records }) beserta gambarnya dan koreksi Anda. Tindakan ini tidak dapat dibatalkan.
curator-unconfirmed = Tidak ada yang dihapus, karena belum dikonfirmasi.

## Records

curator-find = Cari menurut nomor, judul, atau bidang apa pun
curator-only = Tampilkan
curator-only-all = Semua
curator-corrected = Dikoreksi
curator-correct-lead = Setiap baris dalam bidang adalah satu nilai. Koreksi Anda tetap ada setelah setiap impor.
curator-source-says = Sumber:
curator-source-blank = (kosong)
curator-revert = Kembalikan
curator-revert-field = Kembalikan: { $field }
curator-blank-fields = Bidang kosong ({ $number })
curator-as-visitor = Lihat sebagai pengunjung
curator-record-hidden = Catatan ini tersembunyi dari pengunjung.
curator-delete-record-warning = Ini menghapus catatan beserta gambarnya dan koreksi Anda. Impor yang masih memuatnya akan mengembalikannya; sembunyikan saja untuk mencegahnya.

## Quality

curator-flaw-broken-picture = Gambar hilang atau rusak
curator-flaw-no-picture = Tanpa gambar
curator-flaw-same-picture = Gambar sama dengan catatan lain
curator-flaw-alike-picture = Gambar hampir sama dengan catatan lain
curator-flaw-no-title = Tanpa judul
curator-flaw-unread-date = Tanggal tidak dipahami
curator-flawless = Tidak ada yang perlu diperbaiki.
curator-uncompared = Gambar yang belum dibandingkan rupanya: { $number }. Setiap gambar harus diindeks dahulu.
curator-more-in-csv = Berkas CSV memuat { $number } lagi.
curator-download-csv = Unduh sebagai CSV

## Models

curator-models-lead = Pengunjung dapat memilih salah satunya. Penyedia menerima pesan mereka dan bidang publik dari catatan yang ditemukannya.
curator-no-models = Belum ada model obrolan. Tambahkan di bawah.
curator-model-here = Berjalan di dalam CollEX
curator-model-sends = Pesan dikirim ke { $host }
curator-is-default = Bawaan
curator-is-vision = Mengamati gambar
curator-vision-by = Gambar diamati oleh { $model }.
curator-vision-off = Tidak ada model yang mengamati gambar.
curator-model-test = Uji
curator-model-default = Jadikan bawaan
curator-model-vision = Pakai untuk gambar
curator-model-remove = Buang
curator-trial-works = Berhasil: model menjawab dan dapat mencari di katalog.
curator-trial-sees = Berhasil: model menjelaskan gambar uji.
curator-trial-no-tools = Model menjawab, tetapi tidak memanggil alat, jadi mungkin tidak dapat mencari di katalog.
curator-trial-slow = Tidak ada jawaban dalam { $number } detik. Uji lagi, atau periksa servernya.
curator-add-model = Tambah model
curator-key = Kunci API
curator-key-hint = Kunci dari OpenAI, Anthropic, Gemini, OpenRouter, Groq, xAI, atau Hugging Face sudah cukup. Kunci tidak akan ditampilkan lagi.
curator-model-address = Alamat
curator-model-address-hint = Untuk server lain yang kompatibel dengan OpenAI, misalnya Ollama di http://localhost:11434
curator-model-name = Model (opsional)
curator-model-name-hint = Jika dikosongkan, CollEX akan memilihkan.
curator-add = Tambah
curator-model-blank = Tempel kunci, alamat, atau keduanya.
curator-unknown-key = Jenis kunci ini tidak dikenal. Tempel lagi bersama alamat penyedianya.
curator-bad-model-address = Alamat harus diawali http:// atau https://, tanpa kata sandi atau parameter.

## Uploading

curator-import-title = Impor koleksi
curator-import-lead = Unggah ekspor dan foto Anda apa adanya. Anda akan melihat pratinjau sebelum ada yang berubah.
curator-files = Berkas
curator-files-hint = CSV, Excel, JSON, LIDO, IIIF, Darwin Core, gambar, atau ZIP atau tar.gz yang memuatnya.
curator-folder = Satu folder utuh
curator-folder-hint = Foto Anda, dengan atau tanpa ekspornya. Foto dicocokkan dengan catatan menurut nama berkas.
curator-address = Atau alamat web
curator-address-hint = Dari sebuah berkas, manifes atau koleksi IIIF, atau layanan OAI-PMH.
curator-into = Impor ke
curator-into-hint = Pilih koleksi untuk memperbaruinya dengan ekspor yang lebih baru.
curator-into-new = Koleksi baru
curator-upload = Unggah dan pratinjau
curator-upload-limits = Hingga { $megabytes } MB dan { $files } berkas. Unggahan besar perlu waktu; biarkan halaman ini terbuka.
curator-last-report = Laporan impor terakhir
curator-upload-nothing = Pilih berkas atau folder, atau isi alamat web.
curator-upload-both = Berikan berkas atau alamat web, jangan keduanya.
curator-upload-too-large = Satu unggahan paling banyak { $megabytes } MB dan { $files } berkas. Impor sumber yang lebih besar dengan perintah “collex import”, atau naikkan pengaturan upload_megabytes.
curator-upload-broke-off = Unggahan terputus. Coba lagi.
curator-bad-address = Alamat web diawali https:// atau http://.
curator-bad-name = Nama koleksi harus satu baris, paling banyak 500 karakter, dan bukan hanya titik.
curator-bad-file-name = Nama berkas “{ $name }” tidak dapat dipakai. Ganti namanya, lalu unggah lagi.
curator-file-twice = Ada dua berkas bernama “{ $name }”. Keluarkan salah satu, lalu unggah lagi.
curator-disk-full = Disk server penuh. Kosongkan sebagian, lalu coba lagi.
curator-import-busy = Impor sedang berjalan. Tunggu, atau batalkan.

## The preview

curator-preview-title = Periksa sebelum mengimpor
curator-preview-lead = Beginilah CollEX membaca sumber Anda. Belum ada yang diimpor.
curator-name = Nama koleksi
curator-name-hint = Bagian dari alamat webnya. Dibaca sebagai: { $format }
curator-exists = Koleksi “{ $name }” sudah ada, dan impor ini memperbaruinya. Beri nama lain agar terpisah.
curator-skipped = Dilewati
curator-picture-files = Gambar
curator-picture-links = Gambar untuk diambil
curator-missing-pictures = Gambar tidak ditemukan
curator-unmatched = Gambar yang tidak cocok dengan catatan mana pun
curator-problems = Masalah
curator-and-more = Dan { $number } lagi.
curator-first-records = Catatan pertama
curator-made-ids = Tidak ada kolom yang menandai catatan, jadi CollEX membuat ID. Jika sebenarnya ada, beri peran “ID” di bawah.
curator-columns = Kolom
curator-columns-lead = Koreksi arti kolom, dan centang yang tidak boleh dilihat pengunjung. Pilihan Anda diingat untuk impor berikutnya.
curator-preview-again = Perbarui pratinjau
curator-import-now = Impor ({ $number })
curator-discard = Buang
curator-role-id = ID
curator-role-title = Judul
curator-role-pictures = Gambar
curator-role-captions = Keterangan gambar
curator-role-catalogue_number = Nomor inventaris
curator-role-maker = Pembuat
curator-role-date = Tanggal
curator-role-culture = Budaya
curator-role-place = Tempat
curator-role-material = Bahan
curator-role-size = Ukuran
curator-role-subject = Subjek
curator-role-description = Deskripsi
curator-role-identifier = Nomor lain
curator-role-rights = Hak
curator-role-link = Tautan
curator-role-other = Bidang lain

## Importing

curator-previewing = Memeriksa sumber
curator-importing = Mengimpor
curator-working-lead = Anda boleh meninggalkan halaman ini; pekerjaan tetap berjalan.
curator-step-starting = Memulai
curator-step-unpacking = Membuka arsip
curator-step-surveying = Membaca kolom
curator-step-reading = Menyimpan catatan dan gambar
curator-step-fetching = Mengambil gambar
curator-step-stopping = Menghentikan
curator-count-of = { $done } dari { $total }
curator-per-second = { $number } per detik
curator-per-minute = { $number } per menit
curator-seconds-left = sekitar { $number } detik lagi
curator-minutes-left = sekitar { $number } menit lagi
curator-cancel = Batalkan
curator-continue = Lanjutkan
curator-cancelled = Impor dibatalkan. Yang sudah tersimpan tetap ada, dan mengunggah lagi akan melengkapinya.

## The report

curator-report-title = Impor selesai
curator-added = Ditambahkan
curator-updated = Diperbarui
curator-unchanged = Tidak berubah
curator-deleted = Dihapus
curator-incomplete = Sebagian sumber tidak dapat dibaca sampai selesai. Masalah di bawah menjelaskan sebabnya.
curator-kept-private = Tetap privat: { $fields }
curator-unfetched = Gambar yang masih harus diambil: { $number }. CollEX terus mencoba, dan laporan mutu mencantumkan yang gagal.
curator-chat = Mulai mengobrol
curator-prompt = Ceritakan tentang koleksi { $title }
curator-missing = Tidak ada lagi di sumber
curator-missing-lead = Catatan ini berasal dari impor sebelumnya dan tidak ada dalam impor ini. Semuanya tetap di katalog kecuali Anda menghapusnya.
curator-delete-missing-warning = Ini menghapus catatan-catatan ini ({ $number }) beserta gambarnya dan koreksi Anda. Tindakan ini tidak dapat dibatalkan.
