### Bahasa Indonesia. This translation is model-written.

## Words for things

date-pattern = d MMM y
month-pattern = LLLL y
language-name = Indonesia
language-words = bahasa, bahasa indonesia, indo
duration-days = { $hours ->
    [0] { $days } hari
   *[other] { $days } hari { $hours } jam
}
duration-hours = { $minutes ->
    [0] { $hours } jam
   *[other] { $hours } jam { $minutes } menit
}
duration-minutes = { $minutes ->
    [0] { $seconds } detik
   *[other] { $seconds ->
        [0] { $minutes } menit
       *[other] { $minutes } menit { $seconds } detik
    }
}
time-left = sisa { $left }
closes = ditutup
zone-time = waktu { $city }
place = { $kind ->
    [column] kolom { $name }
    [cell] sel { $name }
   *[home] rumah
}
nameless = Pemain
any-cell = sel
any-column = kolom kosong
a-cell = sel
main-chat = obrolan utama
more-cards = { $count } lainnya
more-players = { $count } pemain lain
your-group = grupmu
group-numbered = Grup { $number }
move-count = { $moves } langkah
capacity = Pindah maks. { $cards } kartu
capacity-both = Pindah maks. { $cards } kartu, { $fewer } ke kolom kosong
par = Par { $par }
par-kind = Par { $par } ({ $proven ->
    [yes] terbukti minimum
   *[no] terbaik sejauh ini
})
perfect = sempurna
title-puzzle = Teka-teki #{ $number }
assisted = dibantu
title-deal = Meja #{ $number }
title-daily = Harian { $day }
title-race = Balapan { $code }
title-leg = { $leg } dari { $legs }
title-tutorial = Tutorial
title-layout = Susunan sendiri
title-hard = sulit
title-easy = mudah
title-retry = Coba lagi
title-normal = biasa
title-cells = { $cells } sel bebas

## The words of a typed move

notation-to = ke, ke dalam, menuju
notation-onto = ke atas, keatas, di, di atas, diatas
notation-from = dari
notation-then = lalu, terus, trus, kemudian, dan
notation-of = {""}
notation-the = {""}
notation-verb = pindah, pindahkan, pindahin, taruh, taro, letakkan, geser, masukkan, masukin, kirim, bawa, mainkan, ketuk
notation-park = simpan, parkir, parkirkan, parkirin, titip, titipkan
notation-filler = sekarang
notation-cards = kartu, kartunya
notation-one-card = sebuah kartu, selembar kartu, sehelai kartu
notation-column = kolom, kolom nomor, kol, tumpukan
notation-empty-column = kolom kosong, kolom yang kosong, kolom kosong pertama
notation-cell = sel, sel nomor, sel bebas, sel kosong, sel yang kosong, sel kosong pertama
notation-cells = sel-sel
notation-home = rumah, rumahnya, pulang, fondasi, pondasi
notation-clubs = keriting, kriting, semanggi, cengkeh
notation-diamonds = wajik, berlian, ketupat
notation-hearts = hati, love
notation-spades = sekop, skop, waru
notation-red = merah
notation-black = hitam
notation-loose = naik, naikkan, naikin, turun, turunkan, keluar, keluarkan, atas, bawah, kiri, kanan, terakhir, deret
notation-undo = urungkan, urung, batal, batalkan, batalin, mundur, ulangi, mulai ulang
notation-deal = meja, permainan, solusi untuk
notation-number-sign = nomor
notation-hard = sulit, meja sulit
notation-autoplay = otomatis
notation-enabled = aktif
notation-disabled = mati
notation-with = dengan
notation-without = tanpa
notation-moves = langkah, solusi
notation-unit = langkah, menit, detik, kali, poin
notation-measure = dalam
notation-score = skor
notation-row = baris
notation-gap = kosong
rank-words = { $number ->
    [1] as
    [11] jack, jek
    [12] queen, ratu
    [13] king, raja
   *[other] {""}
}
ordinal-words = { $number ->
    [1] pertama, kesatu
    [2] kedua
    [3] ketiga
    [4] keempat
    [5] kelima
    [6] keenam
    [7] ketujuh
    [8] kedelapan
   *[other] {""}
}
number-words = { $number ->
    [1] satu
    [2] dua
    [3] tiga
    [4] empat
    [5] lima
    [6] enam
    [7] tujuh
    [8] delapan
    [9] sembilan
   *[10] sepuluh
}
polite-words = tolong, mohon, silakan, coba, dong, donk, deh, ya, yuk, ayo, aja, saja, makasih, terima kasih, oke
filler-words = aku, saya, ku, ini, itu, nya, permainan, sekarang, lihat, tampilkan, minta, mau, kasih, beri, buka, dengan, pakai, untuk, yang, selama, lagi, yg, eh, aduh, waduh, ups, maaf, sori
talk-words = makasih, terima kasih, untuk, dengan, ini, itu, yang, lagi, baru saja, baru aja
game-words = permainan, meja
pointing-words = ini, itu, nya, saya, aku, ku
teen-words = sebelas, dua belas, tiga belas, empat belas, lima belas, enam belas, tujuh belas, delapan belas, sembilan belas
ten-words = dua puluh, tiga puluh, empat puluh, lima puluh, enam puluh, tujuh puluh, delapan puluh, sembilan puluh
month-words = { $number ->
    [2] pebruari, peb
    [8] agt, ags, agst, agus
    [11] nopember, nop
   *[other] {""}
}
weekday-words = { $number ->
    [6] ahad
   *[other] {""}
}
zone-words = Bandung: Asia/Jakarta, Surabaya: Asia/Jakarta, Medan: Asia/Jakarta, Bali: Asia/Makassar, Denpasar: Asia/Makassar

## What can be typed after a command

word-hard = sulit, meja sulit, susah
word-easy = mudah, gampang, meja mudah
word-expert = ahli, mahir, pakar, tersulit
word-nudge = bocoran, kecil, sedikit, dikit, saja, aja
word-normal = biasa, sedang
word-random = acak, lain, lagi, satu lagi
word-one = {""}
word-next = berikutnya, berikut, selanjutnya
word-new = baru
word-puzzle = teka-teki, teka teki, tekateki
word-back = kembali, kembalikan, tadi
word-turns = giliran, bergiliran, gantian, giliran aktif
word-no-turns = giliran mati, tanpa giliran
word-cells = sel, sel bebas
word-deal = meja, nomor
word-deals = ronde, babak, putaran
word-best-of = seri
word-last = terakhir, tadi, sebelumnya, lalu
word-twice = dua kali
word-more = lagi
word-all = semua, sepanjang masa, semuanya
word-on = aktif, nyala, hidup, ya, nyalakan, nyalain, aktifkan, aktifin, hidupkan
word-off = mati, nonaktif, tidak, matikan, matiin, nonaktifkan
word-auto = otomatis
word-set = atur, ubah, ganti, jadikan, jadi, ke
word-last-move = langkah terakhir, langkah tadi
word-today = hari ini, hariini
word-yesterday = kemarin, kemaren
word-two-days-ago = kemarin lusa
word-days-ago = hari lalu, hari yang lalu, sehari lalu, sehari yang lalu
word-weeks-ago = pekan lalu, pekan yang lalu, seminggu lalu, seminggu yang lalu
word-date = tanggal, tgl, hari
word-week = minggu, minggu ini, pekan, mingguan
word-last-week = minggu lalu, pekan lalu, minggu kemarin
word-month = bulan, bulan ini, bulanan
word-last-month = bulan lalu, bulan kemarin, bulan sebelumnya
word-minutes = menit, mnt
word-hours = jam
word-days = hari
word-an-hour = sejam
word-a-day = sehari
word-half = separuh
word-and-a-half = setengah
word-and = dan
word-half-an-hour = {""}
word-ninety-minutes = {""}
word-everyone = global, dunia
word-autoplay = otomatis
word-board = papan
word-image = gambar
word-text = teks
word-sentences = kalimat
word-suits = lambang
word-symbols = simbol
word-letters = huruf
word-deck = kartu, warna
word-classic = klasik, dua
word-four = empat-warna, empat warna, empat
word-taps = ketukan, ketuk
word-quick = cepat
word-ask = tanya
word-warn = peringatan
word-name = nama
word-reminder = pengingat, ingatkan
word-hidden = sembunyi, sembunyikan
word-shown = tampil, tampilkan
word-language = bahasa
word-data = data, dataku, unduh, unduh data, unduh dataku
word-signout = keluar semua, akhiri sesi
word-daily = harian
word-day = hari
word-zone = zona, zona waktu, waktu
word-pin = sematkan, semat
word-at = jam, pukul, pkl, di, pada, tiap hari, setiap hari
word-am = pagi, subuh, dini hari
word-midday = siang
word-pm = sore, petang
word-night = malam
word-noon = tengah hari
word-midnight = tengah malam
word-channels = saluran, kanal, topik
word-add = tambah
word-remove = hapus
word-restore = pulihkan
word-moves = langkah, kali
word-commands = perintah, lainnya
word-questions = pertanyaan, tanya

## Questions

question-words = apa, apakah, apaan, kenapa, mengapa, kok, bagaimana, gimana, kapan, berapa, jelaskan, artinya, maksudnya
topic-move = tidak bisa pindah, tak bisa pindah, gak bisa pindah, ga bisa pindah, nggak bisa pindah, tidak bisa dipindah, gak bisa dipindah, nggak bisa dipindah, tidak bisa memindahkan, tidak bisa, gak bisa, ga bisa, nggak bisa
topic-limit = berapa kartu, batas, sekaligus, sel bebas
topic-handicap = handicap, performa
topic-badge = lencana
topic-streak = beruntun, rentetan, streaknya
topic-assisted = dibantu, curang
topic-points = poin, poinnya, nilai
topic-par = par, parnya, sempurna, terbukti
topic-autoplay = otomatis, pulang sendiri
topic-daily = harian, zona waktu
topic-winnable = dimenangkan, mustahil
topic-hard = sulit, ahli
topic-goal = tujuan, tujuannya, cara menang
topic-rules = cara main, cara mainnya, cara bermain, mainnya, aturan, aturannya

## Other names that a command may be typed by

names-new = baru, meja baru, main baru, permainan baru, game baru, meja, main lagi, game baru
names-move = pindah, pindahkan
names-undo = urungkan, urung, batal, batalkan, mundur, batalin, balikin, urungin
names-hint = petunjuk
names-board = papan, papanku
names-daily = harian, meja harian, main harian, tantangan harian
names-together = bareng, main bareng, mabar, bersama, main bersama
names-puzzle = teka teki, tekateki, main teka teki
names-open = meja sentuh, tautan
names-tutorial = belajar, ajari aku, panduan
names-settings = pengaturan, setelan, atur
names-redo = maju, maju lagi, ulangi
names-restart = mulai ulang, mulai lagi, coba lagi, ulang, dari awal, ulang dari awal, ulangi dari awal
names-resume = lanjut, lanjutkan
names-history = riwayat, permainan lama
names-rescue = selamatkan
names-solve = solusi, pecahkan
names-race = balapan, balap, lomba
names-top = peringkat, papan peringkat, klasemen, skor
names-stats = statistik, statistikku, profil
names-review = ulasan, ulas, analisis
names-replay = putar ulang, tayang ulang
names-export = ekspor
names-import = impor
names-admin = pengaturan grup
names-leave = keluar grup
names-forget = lupakan, hapus data, hapus dataku
names-rules = aturan, peraturan, cara main, cara bermain
names-help = bantuan, perintah
names-start = mulai, halo, hai
names-play = main, bermain, mainkan, mulai main
names-finish = selesaikan, pulangkan semua
names-nudge = bocoran, petunjuk kecil

## Command menus

command-new = Meja baru: acak, mudah, sulit, atau pilih nomor
command-move = Pindahkan kartu, misalnya 5 2
command-undo = Urungkan langkah
command-hint = Petunjuk menuju menang. Bertanya dulu jika peringkatmu terancam
command-board = Tampilkan papanmu
command-daily = Meja hari ini, sama untuk semua
command-together = Satu meja untuk dimainkan bareng
command-puzzle = Teka-teki kilat: menang dalam beberapa langkah
command-open = Geser kartunya, di meja sentuh
command-tutorial = Belajar sambil bermain
command-settings = Papan, lambang, bahasa, dan lainnya
command-redo = Maju lagi setelah diurungkan
command-restart = Kembali ke awal meja
command-resume = Kembali ke permainan biasa
command-history = Permainan terakhirmu, untuk dibuka lagi
command-rescue = Mundur sampai bisa menang
command-solve = Solusi lengkap
command-race = Balapan segrup, atau dengan teman
command-top = Peringkat
command-stats = Statistikmu
command-review = Di mana kamu rugi langkah, dan kenapa. Dihitung sebagai bantuan
command-replay = Permainanmu sebagai animasi
command-export = Permainanmu sebagai teks
command-import = Masukkan meja, solusi, atau susunan kartu
command-admin = Pengaturan grup, untuk admin
command-leave = Keluar dari peringkat dan kiriman grup
command-forget = Hapus semua datamu
command-rules = Cara bermain
command-help = Perintah dan contoh
command-start = Selamat datang
argument-new = Nomor meja, mudah, ahli, atau berikutnya; lalu sulit, 2 sel, atau 1 sel
argument-move = Dari dan ke: 5 2, atau 5 h ke rumah, atau beberapa: 52 3a 8h
argument-hint = bocoran: hanya sasarannya
argument-review = terakhir, atau tanggal meja harian, misalnya kemarin
argument-undo = Berapa langkah, atau semua
argument-redo = Berapa langkah, atau semua
argument-daily = Hari yang sudah lewat, untuk latihan: kemarin, 1 Des, atau 2026-12-01
argument-together = baru, nomor meja, mudah, atau teka-teki; giliran; atau kembali ke meja tadi
argument-puzzle = mudah, biasa, atau sulit; atau nomor teka-teki
argument-settings = Pengaturan dan nilainya: papan teks
argument-race = Lamanya, misalnya 10 menit; 3 meja; nomor meja atau mudah; lalu sulit, 2 sel, atau 1 sel
argument-top = hari ini, kemarin, minggu, minggu lalu, bulan, bulan lalu, nama bulan, atau semua
argument-import = Nomor meja dan langkahnya, atau susunan kartu: 617 83 53
argument-admin = Misalnya: harian 08:00 WIB
form-import-title = Impor permainan
form-import-label = Nomor meja dan langkah, atau susunan kartu
form-import-file = Berkas teks berisi permainan

## Buttons

button-play = ▶️ Main
button-learn = 🎓 Tutorial
button-daily = 📅 Harian
button-play-daily = ▶️ Main meja harian
button-join = 🏁 Ikut
button-refresh = 🔄 Segarkan
button-home = 🏠 Rumah
button-undo = ↩️ Urungkan
button-redo = ↪️ Maju
button-redo-all = ↪️ Ke langkah { $moves }
button-pick = Dari → ke
button-cancel = ✖️ Batal
button-hint = 💡 Petunjuk
button-nudge = 👉 Bocoran
button-try-another = ↩️ Coba langkah lain
button-move = ▶️ Mainkan { $card } → { $target }
button-select = ▶️ Ketuk { $card }
button-option = { $card }→{ $to ->
    [h] 🏠
   *[other] { $to }
}
button-target = { $label } 🎯
button-finish = 🏁 Selesaikan
button-step-by-step = 💡 Satu per satu
button-easy = 🃏 Main meja mudah
button-play-on = ▶️ Lanjut dari sini
button-lessons-again = 🎓 Belajar lagi
button-deal = 🃏 Main meja #{ $number }
button-day = 📅 { $day }
button-past-game = { $won ->
    [yes] ✅
   *[no] 🔁
} { $game }
button-count = { $count } kartu
button-more = Lainnya…
button-board = ◀️ Kartu
button-rescue = 🛟 Selamatkan
button-restart = ⏮️ Dari awal
button-new = 🃏 Meja baru
button-resume = 🃏 Permainan biasa
button-back = Kembalikan meja tadi
button-take-up = Buka lagi
button-history = 🗂 Riwayat
button-kept-game = { $won ->
    [yes] ✅
   *[no] ▶️
} { $game }
button-newer = ◀️ Lebih baru
button-older = Lebih lama ▶️
button-whose = { $tables ->
    [yes] 👥 Meja bareng
   *[no] Permainanku
}
button-leave = Keluar
button-solve = 🔑 Solusi
button-export = 📤 Ekspor
button-settings = ⚙️ Pengaturan
button-review = 📈 Ulasan
button-chart = 📈 Grafik
button-practise = 🔁 Coba langkah { $number }
button-puzzle = 🧩 Teka-teki
button-next-puzzle = 🧩 Teka-teki lagi
button-take-back = ↩️ Urungkan langkah itu
button-replay = 🎬 Putar ulang
button-share = 📣 Bagikan
button-share-with = 📣 { $group }
button-forward = Kuteruskan sendiri
button-remind = { $on ->
    [yes] 🔔 Ingatkan
   *[no] 🔕 Hentikan
}
button-rematch = 🏁 Tanding ulang
button-together = 👥 Main bareng
button-open = 🖐 Meja sentuh
button-size = { $size ->
    [easy] Mudah
    [hard] Sulit
   *[normal] Biasa
}
button-new-table = 🃏 Meja baru
button-direct-chat = ⚡ Lanjut lebih cepat di japri
button-watch = { $solver ->
    [yes] 🎬 Cara mesin
   *[no] 🎬 Cara si juara
}
button-top = 🏆 Peringkat
button-take-help = Ya, bantu aku
button-no-help = Tidak, lanjut main
button-name-shown = Tampilkan namaku
button-name-hidden = Tetap anonim
button-data = 📦 Unduh dataku
button-sign-out = 🚪 Akhiri semua sesi
button-forget = 🗑️ Ya, hapus semua
button-keep = Simpan saja
button-rejoin = Gabung lagi
button-group = { $member ->
    [yes] Keluar dari { $group }
   *[no] Gabung lagi { $group }
}
button-more-groups = Grup lainnya
button-member = { $name } · { $points } poin
button-ex-member = { $name } · tak masuk peringkat
button-restore = Izinkan kembali
button-page = { $page ->
    [rules] Aturan
    [questions] Tanya jawab
    [moves] Langkah
    [commands] Lainnya
   *[help] Bantuan
}
button-period = { $period ->
    [yesterday] Kemarin
    [week] Minggu ini
    [last-week] Minggu lalu
    [month] Bulan ini
    [last-month] Bulan lalu
    [all] Semua
   *[today] Hari ini
}
button-scope = { $everyone ->
    [yes] 🌍 Semua pemain
   *[no] 👥 Grup ini
}
button-post = { $on ->
    [yes] 📅 Kirim harian tiap hari
   *[no] 🕘 Ubah jamnya
}
button-post-off = Matikan kiriman
button-post-at = ✅ Kirim pukul { $at }
button-pin = { $on ->
    [yes] 📌 Sematkan
   *[no] Jangan sematkan
}
button-zone = 🌍 Zona waktu
button-other-zone = 🌍 Zona lain
button-zone-auto = Ikut grupku
button-race = 🏁 Balapan
button-next-deal = ▶️ Meja berikutnya
button-as-minutes = Maksudku { $number } menit
button-learn-first = 🎓 Belajar dulu
button-back-to-daily = ▶️ Kembali ke harian
button-watch-anyway = Ya, tunjukkan
button-play-first = Tidak, main dulu
button-result = ◀️ Kembali
button-copy = 📋 Salin
button-language = 🌐 Bahasa
button-channel = { $action ->
    [add] Batasi di sini
    [remove] Jangan di sini
   *[all] Izinkan di mana saja
}

## Guide

welcome =
    🃏 **FreeCell**
    Semua 52 kartu terbuka, dan setiap meja di sini bisa dimenangkan. Bawa semuanya ke rumah, dari As sampai King.

    Ketuk tombol kartu untuk memindahkannya, atau ketik `/move 5 2` untuk pindah dari kolom 5 ke kolom 2. Kamu bebas mengurungkan langkah.

    Baru pertama kali? Tutorialnya cuma dua menit.
hello =
    🃏 **Halo! Ayo main FreeCell.**
    📅 Harian: satu meja untuk semua, dimainkan sendiri-sendiri. Langkah paling sedikit menang.
    🏁 Balapan: yang pertama selesai menang.
    👥 Bareng: satu meja untuk seluruh obrolan.

    Baru kenal? Di meja harian kamu bisa belajar dulu. Lainnya ada di /help.
help-heading = **Perintah FreeCell**
help-more-heading = **Perintah lainnya**
help-example = { $bare ->
    [yes] Ketuk kartu, atau cukup ketik `5 2`: kolom 5 ke kolom 2.
   *[no] { $reply ->
        [yes] Ketuk kartu, atau balas papanmu dengan `5 2`: kolom 5 ke kolom 2.
       *[no] Ketuk kartu, atau ketik `/move 5 2`: kolom 5 ke kolom 2.
    }
}
help-moves =
    **Mengetik langkah**
    Kolom 1–8, sel bebas a–d, dan rumah h.
    `/m 5 2`, `/m 5 ke 2` kolom 5 ke kolom 2
    `/m 5` ke tempat terbaik, seperti diketuk
    `/m 5 h`, `/m 5 rumah` ke rumah
    `/m 5 a`, `/m 5 sel` ke sel bebas
    `/m 52x3` tiga kartu ke kolom kosong
    `/m 9♦ 10♣`, `/m 9 wajik` dengan nama kartu
    `/m 52 3a 8h` beberapa langkah
    Kalau ketukan salah tempat, pilihan lainnya ada di baris paling bawah.
    Papan teks menulis 10 sebagai T, dan menandai (langkah terakhir), [petunjuk], dan <pilihan>.
    Satu pesan memuat { $at_once } langkah, satu permainan { $in_a_game }.
rules =
    **Cara bermain**
    🏠 Bawa semua kartu ke rumah: sekop, hati, wajik, dan keriting, dari As sampai King.
    🃏 Kartu terakhir di kolom boleh ditaruh di kartu yang satu lebih tinggi dan beda warna: 9♦ di 10♣.
    🔲 Sel bebas menampung satu kartu. Kolom kosong menerima apa saja.
    🪜 Deret seperti 10♣ 9♦ 8♠ pindah sekaligus jika ada ruang.
    ✨ Kartu yang tak diperlukan lagi pulang sendiri.

    Pulangkan As dan 2 sejak awal, susun deret, dan jaga sel tetap kosong.
rules-example = Coba `/move 5 2`.
answer-goal = **Apa tujuannya?** Semua kartu sampai di rumah, dengan sedikit langkah.
answer-winnable = **Apa semua meja bisa dimenangkan?** Dari 32.000 meja pertama hanya 1 yang tidak (#11982). Meja seperti itu tak pernah dibagikan, tapi salah langkah tetap bisa bikin kalah: urungkan saja.
answer-limit = **Berapa kartu bisa pindah sekaligus?** Sel kosong tambah satu, dikali dua untuk tiap kolom kosong selain kolom tujuan.
answer-hard = **Apa itu sulit dan ahli?** Meja sulit punya tiga sel. Meja ahli punya empat, dan semuanya diperlukan. Coba `/new sulit` atau `/new ahli`.
answer-par = **Apa itu par?** Jumlah langkah si mesin. Kalau terbukti minimum, tak ada yang bisa lebih baik.
answer-move = **Kenapa tidak bisa dipindah?** Hanya kartu terakhir kolom yang bisa pindah, atau deretan yang berakhir di situ. Tempatnya di atas kartu yang satu lebih tinggi dan berbeda warna, di sel atau kolom kosong, atau di rumah kalau sudah gilirannya. Sebut kartunya, seperti `kenapa tidak bisa 9♦ ke 3`, nanti kujelaskan.
answer-you-can = { $move } bisa dimainkan: kirim `/move { $typed }`.
answer-streak = **Bagaimana hitungan beruntun?** Itu jumlah meja harian yang kamu menangi berturut-turut, dengan atau tanpa petunjuk. Selesai esok harinya tetap dihitung, dan satu hari bolong dimaafkan kalau dua kemenangan di sekitarnya berjarak paling lama 48 jam.
answer-handicap = **Apa itu handicap?** Seberapa jauh di atas par hasil harianmu yang bagus, setelah menang empat kali tanpa bantuan. Kalau hasilmu lebih baik dari itu dan dari tiga yang terakhir, namamu disebut di rekap grup. Lihat di /stats.
answer-badge = **Bagaimana mendapat lencana?** Menangi meja harian dalam satu bulan, dengan atau tanpa petunjuk: 5 untuk perunggu, 12 perak, 20 emas, dan semuanya untuk berlian.
answer-assisted = **Apa artinya dibantu?** Permainan yang memakai bantuan mesin, misalnya petunjuk. Peringkatnya di bawah semua yang tanpa bantuan, jadi aku bertanya dulu. Urungkan selalu gratis.
answer-points = **Bagaimana poin dihitung?** Menang harian tepat par bernilai 50: tambah satu tiap langkah di bawahnya, kurang satu tiap langkah di atasnya, minimal 10. Kalau dibantu, 5.
answer-autoplay = **Apa itu otomatis?** Kartu yang tak diperlukan lagi pulang sendiri, tanpa dihitung sebagai langkah. Matikan lewat /settings.
answer-daily = **Apa itu meja harian?** Satu meja sehari untuk semua, dimainkan sendiri-sendiri. Langkah paling sedikit menang. Berganti tengah malam menurut zona waktu grupmu, atau zonamu.

## Playing

no-game = Kamu belum punya permainan. Ketuk Main atau kirim /new.
dealt = Ketuk kartu untuk memindahkannya, atau ketik langkah seperti `/move 5 2`.
deal-unproven = 🤔 Aku belum bisa memastikan meja ini bisa dimenangkan.
dealt-expert = 🧠 Untuk ahli: meja ini bisa dimenangkan, tapi perlu keempat selnya.
playing-on = Permainan baru dari posisi ini. Kartu yang aman kini pulang sendiri, dan ada Petunjuk kalau perlu.
brought-back = Permainanmu yang tadi sudah kembali.
moved = { $card }{ $others ->
    [0] {""}
   *[other] {" "}dan { $others } lainnya
} → { $target }{ $autoplayed ->
    [0] {""}
   *[other] {" "}· { $autoplayed } kartu pulang otomatis
}
played = { $moves } langkah dimainkan.
stopped-at = { $played ->
    [0] Tidak ada yang dimainkan, karena langkah pertama, `{ $move }`, ditolak.
   *[other] { $played } langkah dimainkan, lalu berhenti di `{ $move }`.
} { $reason }
undone = { $moves } langkah diurungkan.
redone = Maju lagi { $moves } langkah.
restarted = Kembali ke awal. `/redo { $moves }` mengembalikan langkahmu.
at-the-deal = Kamu sudah di awal meja.
nothing-to-undo = Belum ada yang bisa diurungkan: ini awal meja. Buat satu langkah, atau coba /new.
nothing-to-redo = Tidak bisa maju lagi. Perintah ini mengembalikan langkah setelah /undo atau /restart.
stuck = 🚧 Buntu, tidak ada langkah lagi. Ketuk Urungkan atau kirim /undo untuk mundur.
stuck-banner = Tidak ada langkah lagi
cannot-finish = Belum semua kartu bisa pulang. Lanjut main, atau ketuk Petunjuk.
pick-source = Ketuk kartu yang mau dipindahkan.
pick-target = { $card } dipilih. Ketuk yang bertanda 🎯: { $places }.
pick-nowhere = { $card } dipilih, tapi tidak bisa ke mana-mana. Ketuk Batal.
tap-others = Maksudmu ke tempat lain? Pilih di baris paling bawah.
tap-held = { $card } sudah pindah ke { $target }.
tap-again = Ketuk { $card } sekali lagi untuk memindahkannya.
pick-count = Berapa kartu yang pindah ke { $target }?
tap-a-card-first = Ketuk kartunya dulu. Untuk memilih tujuan, ketuk Dari → ke, kartunya, lalu tempatnya.
cards-moved = { $others ->
    [0] { $card } ({ $source })
   *[other] { $card } dan { $others } kartu di atasnya ({ $source })
}
move-onto = { $cards } ke atas { $onto } ({ $target })
move-into = { $cards } ke { $target }
move-home = { $cards } ke rumah
move-named = { $card } → { $target }

## Winning

won = 🎉 **Kamu menang!** { $moves } langkah dalam { $time }.
won-imported = 🏁 Permainan ini sudah selesai, dalam { $moves } langkah.
par-beaten = 🏆 { $par }: kamu { $moves } langkah di bawahnya!
par-met = ⭐ { $par }: kamu menyamainya.
par-perfect = 💎 **Permainan sempurna!** Par { $par } terbukti minimum: tak ada yang bisa lebih baik.
par-missed = { $par }: kamu { $moves } langkah di atasnya.
won-alone = Murni usahamu sendiri.
won-own-best = 🌟 Rekor barumu di meja ini! Sebelumnya { $moves } langkah.
won-with-help = Kamu memakai { $helps }.
help-kind = { $kind ->
    [hint] petunjuk
    [nudge] bocoran
    [rescue] tombol Selamatkan
    [check] cek posisi
    [solve] solusi
    [warning] peringatan
    [review] ulasan
    [line] urutan langkah yang pernah diberikan mesin
    [tutorial] tutorial
   *[elsewhere] bantuan mesin untuk meja ini di permainan lain
}
won-unranked = Permainan hasil impor tidak masuk statistik maupun peringkat.
won-practice = Ini latihan, jadi tidak masuk peringkat.
won-first-stands = Ini latihan: kemenangan pertamamu, { $moves } langkah, yang berlaku.

## Illegal moves

illegal-fit = { $card } butuh { $rank } { $red ->
    [yes] merah
   *[no] hitam
}, sedangkan di ujung { $target } ada { $exposed }.
illegal-king = { $card } tak bisa ditaruh di kartu mana pun, dan di ujung { $target } ada { $exposed }. King butuh kolom atau sel kosong.
illegal-nothing-there = Tidak ada kartu di { $place }. Pindahkan dari tempat yang berisi.
illegal-no-such-cell = Meja ini tidak punya { $place }: selnya hanya { $cells }. Coba `sel` untuk sel kosong pertama.
illegal-same-place = Kartu itu sudah di { $place }. Sebutkan tempat lain.
illegal-stays-home = Kartu yang sudah di rumah tetap di sana. /undo mengurungkan langkah.
illegal-not-next-home = { $card } belum bisa ke rumah: rumahnya butuh { $needed } dulu.
illegal-cell-taken = Tidak ada tempat di { $place }: sudah berisi { $occupant }. Pilih sel yang kosong.
illegal-cells-full = Semua sel bebas penuh. Keluarkan satu kartu dulu, atau /undo.
illegal-no-empty-column = Belum ada kolom kosong. Sebut kolom, kartu, atau sel tujuannya.
illegal-lies-elsewhere = { $card } ada di { $place }, jadi tak ada yang pindah. Sebut kartunya saja, atau tempatnya saja.
illegal-one-card-only = Hanya satu kartu yang bisa pindah ke { $target } sekaligus. Sebutkan kartu terakhir di kolom.
illegal-not-a-run = Deret di { $source } berisi { $length } kartu, jadi { $asked } tidak bisa pindah. Hilangkan jumlahnya untuk memindahkan sebanyak yang muat.
illegal-run-too-long = Deret itu { $length } kartu, sedangkan ruangmu cukup untuk { $capacity }. Kosongkan sel atau kolom dulu.
illegal-covered = { $card } tertutup { $by }. Buka dulu.
illegal-not-in-a-column = { $card } tidak di ujung kolom, jadi tak bisa ditumpuki. Sebutkan kolom, sel, atau h.
illegal-nothing-fits = Tak ada langkah yang cocok dengan “{ $move }”. Sebut kartunya lengkap, seperti `9♦ 10♣`, atau kolomnya, seperti `5 2`.
illegal-nowhere-to-go = { $card } tidak bisa ke mana-mana. Coba kartu lain, atau ketuk Urungkan atau Petunjuk.
illegal-already-won = Kamu sudah menang di sini. Kirim /new untuk meja baru, atau /undo untuk mundur.
illegal-game-too-long = Satu permainan paling banyak { $limit } langkah. Gunakan /undo, /restart, atau /new.

## Unreadable input

unreadable-no-moves = Sebutkan langkahnya: `/move 5 2` memindahkan dari kolom 5 ke kolom 2.
unreadable-word = Aku tidak paham “{ $word }”, jadi tak ada yang dimainkan. Kolom 1–8, sel a–d, rumah h: coba `/move 5 2`, atau lihat /help.
unreadable-suit-missing = “{ $word }” yang mana? Sebut kartunya lengkap, misalnya `9♦` atau `9 wajik`, atau kolomnya, misalnya `5 2`.
unreadable-no-source = Aku tidak tahu kartu mana yang dimaksud dengan “{ $word }”, jadi tak ada yang dimainkan. Sebut kartu atau kolomnya dulu: `5 ke 2`.
unreadable-odd-one-out = Tujuan untuk `{ $word }` tidak ada, jadi tak ada yang dimainkan. Tiap langkah butuh dua tempat: `52 3a 8h`.
unreadable-too-many-moves = Satu pesan paling banyak { $limit } langkah, jadi tak ada yang dimainkan. Kirim sebagian-sebagian, atau pakai /import.
ambiguous-moves = Itu bisa berarti lebih dari satu hal. Tulis { $spellings }.
ambiguous-cell-or-home = Apakah f berarti sel bebas atau rumah? Tulis `{ $source } sel` atau `{ $source } h`.
ambiguous-count-or-move = Itu bisa berarti dua hal. Tulis `{ $move }x{ $number }` untuk memindahkan kartu sebanyak itu, atau kirim `{ $move }` lalu `{ $number }` untuk dua langkah.
ambiguous-card-or-move = Itu bisa berarti dua hal. Tulis `{ $as_cards }` untuk kartunya, atau `{ $as_places }` untuk tempatnya.
count-unreadable = “{ $text }” bukan jumlah langkah. Coba `/{ $command } 3` atau `/{ $command } semua`.
deal-unreadable = “{ $text }” bukan nomor meja. Coba `/{ $command }`, `/{ $command } mudah`, `/{ $command } 6729`, atau `/{ $command } 6729 sulit`.
deal-cells = Satu meja punya 1 sampai { $most } sel. Coba `/{ $command } 2 sel`.
deal-easy-cells = Meja mudah dan ahli selalu { $cells } sel. Coba `/{ $command } mudah` atau `/{ $command } sulit`.
deal-or-move = { $number } itu nomor meja atau langkah? Tulis `/new { $number }` atau `/move { $number }`.
looks-like-a-deal = Untuk main meja #{ $number }, kirim `/new { $number }`.
deal-out-of-range = Nomor meja itu dari 1 sampai { $highest }. Coba 6729, atau tanpa nomor untuk meja acak.
deal-unwinnable = Meja #{ $number } tidak bisa dimenangkan dengan { $cells } sel bebas, jadi tidak dibagikan. Permainanmu tidak berubah. Coba nomor lain.
date-unreadable = Tanggal “{ $text }” tidak terbaca. Coba `/{ $command } kemarin` atau `/{ $command } { $example }`.
date-ambiguous = Maksudmu { $first } atau { $second }? Ketuk salah satu, atau tulis `/{ $command } { $one }` atau `/{ $command } { $other }`.
date-out-of-range = Meja harian ada dari { $first } sampai { $last }. Pilih salah satunya, atau kirim /daily untuk hari ini.
unknown-command = Aku tidak kenal perintah itu. Coba /{ $suggestion }.
takes-no-arguments = “{ $command }” tidak bisa diikuti “{ $text }”, jadi tidak ada yang kujalankan. Lihat /help untuk cara mengetiknya.
help-unreadable = Tidak ada bantuan tentang “{ $text }”. Coba /help, `/help langkah`, atau /rules.
too-long = Satu pesan paling banyak { $limit } karakter, jadi tak ada yang dijalankan. Kirim sebagian-sebagian, atau pakai /import.
bad-request = Permintaan itu tidak terbaca ({ $detail }). Kirim teks biasa, atau objek seperti {"{"}"user": "u1", "text": "/move 5 2"{"}"}.

## Buttons that can't act

not-your-button = Tombol itu milik orang lain. Kirim /new untuk permainanmu sendiri, atau /board untuk melihat papanmu.
not-your-board = Itu permainan orang lain. Kirim `/new { $deal }` untuk meja yang sama, atau /together untuk main bareng.
stale-button = Tombol itu sudah kedaluwarsa, jadi tak terjadi apa-apa. /board menampilkan permainanmu sekarang.
stale-game = Tombol itu milik permainan yang sudah tidak ada. /board menampilkan permainanmu sekarang.
game-put-aside = Tombol itu milik permainan yang sudah disimpan. Ada di /history, dan /board menampilkan permainanmu sekarang.
stale-pile = Isi { $place } sudah berubah sejak tombol itu dibuat, jadi tak ada yang pindah. /board menampilkan permainanmu sekarang.

## Trouble

busy = Aku sedang sibuk. Coba beberapa detik lagi.
still-working = Permintaanmu yang tadi masih kukerjakan, jadi yang ini dilewati. Minta lagi setelah jawabannya datang.
restarted-unanswered = Aku dimulai ulang sebelum sempat menjawab. Periksa /board, lalu kirim lagi.
slow-down = Terlalu cepat, jadi sebagian kulewati. Tunggu beberapa detik, lalu periksa /board.
store-away = Penyimpananku sedang gangguan, jadi yang barusan tidak tersimpan. Permainanmu aman: coba sebentar lagi.
store-unsure = Penyimpananku tidak menjawab, jadi aku tak tahu apakah itu tersimpan. Periksa /board sebentar lagi.
newer-format = Datamu disimpan oleh versi bot yang lebih baru. Datanya tidak disentuh: minta pengelola bot memperbaruinya.
damaged = ⚠️ Sebagian datamu rusak, dan sudah disisihkan untuk pengelola bot ini.
failed = Maaf, aku sedang ada gangguan. Periksa /board lalu coba lagi.
not-here = Aku bermain di { $where }. Sampai jumpa di sana!
anonymous-sender = Aku tak bisa mengenalimu saat kamu mengirim secara anonim atau sebagai saluran. Kirim sebagai dirimu untuk bermain.
blocked = Pengelola bot ini memblokirmu, jadi kamu tidak bisa bermain. /forget menghapus datamu.
edit-played = Pesan itu sudah kujalankan, jadi suntinganmu tidak mengubah apa-apa. /undo mengurungkan langkah, dan pesan baru memainkan yang lain.
edit-too-old = Pesan itu sudah terlalu lama untuk disunting. Kirim pesan baru.
in-a-channel = 📅 Di saluran aku bisa mengirim meja harian, yang dimainkan tiap pelanggan sendiri-sendiri. `/daily` mengirimnya sekarang, `/admin harian 08:00 WIB` tiap hari, dan `/top` peringkatnya. Balapan dan main bareng perlu grup.

## The solver

hint = 💡 Pindahkan { $move }.
hint-left = { $moves ->
    [1] Itu langkah terakhir.
   *[other] Dari sini tinggal { $moves } langkah untuk menang.
}
nudge = 👉 Cari langkah yang { $aim }.
aim = { $kind ->
    [home] memulangkan { $subject }{ $within }
    [uncover] membuka { $subject }{ $within }
    [column] mengosongkan { $subject }{ $within }
    [move] memberi tempat untuk { $subject }
   *[win] langsung menang
}
aim-within = { $moves ->
    [1] {""}
   *[other] {" "}dalam { $moves } langkah
}
why = { $means ->
    [safe] { $card } sudah tak diperlukan lagi.
    [base] Ini { $aim }, untuk ditempati { $other }.
    [landing] Ini memberi tempat untuk { $other }, sehingga { $aim }.
    [room] Ini memberi ruang untuk memindahkan { $other }, sehingga { $aim }.
   *[digs] Ini { $aim }.
}
why-move = { $means ->
    [room] Ini memberi ruang untuk memindahkan { $other }.
   *[landing] Ini memberi tempat untuk { $other }.
}
solution = 🔑 Menang dari sini dalam { $moves } langkah:
solver-lost = 🚫 Posisi ini sudah kalah: tak ada langkah yang bisa menang. /rescue mundur ke saat kamu masih bisa menang.
solver-unknown = 🤔 Aku belum bisa memastikan posisi ini masih bisa menang. Lanjutkan atau /undo, lalu tanya lagi.
warning = ⚠️ Permainan ini tak bisa dimenangkan lagi. /undo atau /rescue membawamu mundur.
rescue-needless = Tak perlu diselamatkan: posisi ini masih bisa menang.
rescue-impossible = { $certain ->
    [yes] Meja ini tak bisa dimenangkan sejak awal. Coba /new.
   *[no] Posisi ini sudah kalah, dan aku tak menemukan posisi sebelumnya yang terbukti bisa menang. Coba /restart atau /new.
}
rescued = 🛟 { $undone } langkah diurungkan, dan dari sini kamu bisa menang. { $certain ->
    [yes] Penyebab kalahnya langkah { $number }:
   *[no] Kalahnya pada atau setelah langkah { $number }:
} { $move }.
ask-help = ⚠️ Bantuan mesin menandai permainan ini sebagai dibantu, dan peringkatnya di bawah semua yang tanpa bantuan. Tetap mau?
ask-help-puzzle = ⚠️ Dengan bantuan, teka-teki ini bukan lagi sekali coba, dan hitungan beruntunmu putus. Tetap mau?
ask-help-elsewhere = { $table ->
    [yes] Meja ini sudah dibantu, jadi ikut main
   *[no] Bantuan untuk kartu ini
} menandai harian, balapan, atau teka-tekimu sebagai dibantu. { $buttons ->
    [yes] Tetap mau?
   *[no] Kirim /{ $command } jika tetap mau.
}
ask-help-aloud = Itu dihitung sebagai bantuan mesin, dan bantuan bisa menurunkan peringkat. Tetap mau?
ask-watch = ⚠️ Kamu masih bisa masuk peringkat harian { $day }. Kalau menonton dulu, permainanmu ditandai dibantu. Tetap tonton?

## The daily and races

daily-invitation = 📅 **Meja harian, { $day }**
daily-how = Satu meja untuk semua, dimainkan secara pribadi. Langkah paling sedikit menang.
play-elsewhere = Ini dimainkan secara pribadi. Ketuk untuk membukanya di obrolan pribadi kita.
daily-welcome = 👋 **Halo!** Mulai hari ini aku kirim satu meja FreeCell ke sini tiap hari, dan pesan ini menunjukkan siapa saja yang main.
daily-totals = Seluruhnya, { $won } selesai dan { $playing } masih main.
daily-until = sampai { $midnight ->
    [yes] { $zone ->
        [UTC] 07.00 WIB
       *[other] tengah malam { $zone }
    }
   *[no] { $at } { $zone }
}
daily-closed = sudah ditutup
daily-until-date = { $until }, akhir { $day }
daily-replaced = Kiriman terbarunya di sini: { $link }
daily-paused = 💤 Sudah dua minggu tak ada yang main, jadi kiriman harian kujeda. Ketuk Main atau kirim /daily untuk memulainya lagi.
daily-early = 🌍 Di salah satu grupmu tanggal ini baru mulai { $left } lagi. Menang sebelum itu tidak masuk peringkat di sana.
day-alt = Grafik jumlah kartu yang sudah pulang untuk tiap pemain, langkah demi langkah.
rank-overall = Peringkat { $rank } dari { $of } { $race ->
    [yes] di balapan
   *[no] secara global
}
rank-in-group = Peringkat { $rank } dari { $of } di { $group }
rank-out-of-hours = Tak masuk peringkat { $group }: tanggal ini sedang tidak berlaku di sana
ranked = { $sign } { $place }
daily-points = { $points } poin{ $assisted ->
    [yes] {" "}(dibantu)
   *[no] {""}
} · { $streak }
reminder = 📅 Meja FreeCell hari ini menunggumu.
reminder-streak = 🔥 Kamu sudah { $days } hari beruntun. Jangan sampai putus!
reminder-last = Ini pengingat terakhir, kecuali kamu main hari ini.
daily-past-elsewhere = Meja harian { $day } dimainkan di obrolan pribadi denganku.
challenge-terms = { $par } · { $left }
race-terms = { $par } · { $left }
challenge-rules = { $daily ->
    [yes] Langkah paling sedikit menang, lalu waktu tercepat.
   *[no] Yang tercepat menang.
} Bebas urungkan langkah, tapi petunjuk menurunkan peringkat. /resume kembali ke permainan biasa.
challenge-practice = Latihan, tanpa peringkat. { $par }. /resume kembali ke permainan biasa.
daily-overdue = Harinya sudah lewat. Kalau menang dalam { $left }, kamu dicatat terlambat, tapi catatan beruntunmu tetap aman.
race-overdue = Balapan ini sudah ditutup, tapi kamu boleh menyelesaikannya.
daily-late = 🌙 Selesai setelah harinya: dicatat terlambat tanpa peringkat, tapi catatan beruntunmu tetap aman.
daily-streak = 🔥 { $days } hari beruntun
feat-streak = 🔥 **{ $days } hari beruntun!**
feat-best = 🌟 Harian terbaikmu sejauh ini!
feat-badge = { $badge } bulan ini: { $wins } harian dimenangi!
feat-form = { $moves ->
    [0] 🎯 Handicap-mu par { $handicap }.
   *[other] 🎯 { $moves } langkah lebih baik dari biasanya! Handicap-mu tadinya par { $handicap }.
}
badge = { $badge ->
    [bronze] 🟤 Lencana perunggu
    [silver] ⚪ Lencana perak
    [gold] 🟡 Lencana emas
   *[diamond] 💠 Lencana berlian
}
form-beaten = 🎯 Lebih baik dari biasanya: { $names }
form-by = { $name } { $moves } langkah
summary-title = FreeCell harian, { $day }
ask-name = Bolehkah namamu tampil di peringkat global?
shared = Sudah dibagikan ke grup.
shared-soon = Hasilmu sedang dikirim ke grup.
share-where = Hasilmu mau dibagikan ke mana?
shared-already = Hasil ini sudah kamu bagikan. /top menampilkan peringkat.
share-failed = Aku tak bisa mengirim ke grup. Kamu bisa meneruskan ini:
recap-heading = { $hidden ->
    [yes] **Kemarin**
   *[no] **Kemarin meja #{ $number }**
}, par { $par }
recap-nobody = Belum ada yang menang tepat waktu di sini.
recap-also-won = Ikut menang: { $names }
recap-tried = Sudah mencoba: { $names }
recap-champion = 👑 { $kind ->
    [month] **Juara { $month }**
   *[week] **Juara minggu lalu**
}, dengan { $points } poin: { $names }
recap-form-champion = 🎯 { $kind ->
    [month] **Performa terbaik { $month }**
   *[week] **Performa terbaik minggu lalu**
}, { $moves } langkah di bawah handicap: { $names }
recap-streak = 🔥 Grup ini menang { $days } hari beruntun
recap-solver = Mesin
race-heading = 🏁 **Balapan** { $code }
race-open = { $own_clock ->
    [yes] Semua memainkan meja rahasia yang sama secara pribadi. Waktumu dihitung sejak kamu ikut, dan yang tercepat menang.
   *[no] Semua memainkan meja yang sama secara pribadi, dan yang selesai duluan menang.
}
race-left = Ditutup dalam { $left }
race-minutes-or-deal = { $number } itu menit atau nomor meja? Tulis `{ $number } menit` atau `#{ $number }`.
race-length = Lama balapan antara { $shortest } dan { $longest }. Coba `/race 10 menit`.
rematch-under-way = Tanding ulangnya sudah mulai. Ketuk Ikut di pesannya.
race-empty = Belum ada yang ikut.
race-others = …dan { $count } lainnya
race-won = Balapan selesai. 🏆 { $name } menang!
race-unfinished = Balapan selesai, dan tak ada yang sampai rumah tepat waktu.
race-closed = Balapan itu sudah ditutup. Mulai lagi dengan /race.
race-too-many = Sudah ada { $limit } balapan yang berjalan, dan itu batasnya. Ikut salah satunya, atau coba lagi dalam { $left }.
race-place = 🏁 Urutan { $rank } dari { $of } di balapan{ $assisted ->
    [yes] {" "}(dibantu, jadi yang selesai tanpa bantuan akan menyalipmu).
   *[no] {"."}
}
race-common-time = Waktumu dihitung sejak balapan dimulai: { $time }.
race-late = Balapannya sudah ditutup, jadi kemenangan ini tanpa peringkat.
race-read-as-deal = { $number } kubaca sebagai nomor meja, bukan menit.
race-minutes-or-hours = Itu jam atau menit? Tulis `{ $number } jam` atau `{ $number } menit`.
series-deals = { $deals } meja
series-open = Semua memainkan meja-meja rahasia yang sama, satu per satu. Yang menang terbanyak jadi juara, lalu yang tercepat.
series-rules = Yang menang terbanyak jadi juara, lalu yang tercepat. Petunjuk menurunkan peringkatmu.
series-so-far = Menang { $won } dari { $legs } meja, dalam { $time }.
series-length = Satu seri paling banyak { $most } meja. Coba `/race 3 meja`.
series-hidden = Seri dimainkan di meja rahasia, jadi tidak pakai nomor meja. Coba `/race 3 meja`.
invitation = **{ $name }** menantangmu! Kalian akan saling melihat nama dan waktu.
invitation-how = Ketuk Ikut, atau kirim `/race { $code }` ke bot FreeCell.
invitation-left = Berlaku { $left } sejak dibuat
invitation-numbered = Kalian memainkannya sendiri-sendiri. Waktumu dihitung sejak ikut, dan yang lebih cepat menang.
invitation-your-turn = Giliranmu! ⏳ { $left }
invitation-forward = Teruskan undangannya ke satu teman, lalu ketuk Ikut kalau kamu siap. /stats mencatat skor kalian.
invitation-taken = Undangan itu sudah diterima orang lain. Kirim /race untuk membuat undanganmu sendiri.

## The shared table

table-heading = 👥 **Main bareng**{ $turns ->
    [yes] , bergiliran
   *[no] {""}
}
table-dealt = Dibuka oleh { $name }.
table-how = { $reply ->
    [yes] Siapa saja boleh main: ketuk kartu, atau balas dengan `5 2`.
   *[no] Siapa saja boleh main: ketuk kartu.
} Perintahmu lalu berlaku di meja ini, sampai /resume atau permainanmu sendiri.
table-moved = { $card } → { $target } · { $name }
table-event = { $kind ->
    [undo] ↩️ Mundur { $count }
    [redo] ↪️ Maju { $count }
    [hint] 💡 Minta petunjuk
    [nudge] 👉 Minta bocoran
    [solve] 🔑 Minta solusi
    [rescue] 🛟 Minta diselamatkan
   *[review] 📈 Minta ulasan
} · { $name }
table-credit = { $moves } langkah · { $home } pulang · { $name }
table-tally = Grup ini sudah menang { $won } dari { $played } meja.{ $best }
table-best = {" "}{ $over ->
    [0] Rekornya tepat par.
   *[other] Rekornya par { $signed }.
}
table-selected = { $card } dipilih. Ketuk { $places }.
table-nowhere = { $card } tidak bisa ke mana-mana. Ketuk lagi untuk batal.
table-dropped = { $lapsed ->
    [yes] Tak ada yang pindah: kartu pilihanmu sudah berpindah, atau sudah terlalu lama. Ketuk kartunya lagi.
   *[no] Pilihanmu dibatalkan.
}
table-overtaken = Ada yang lebih cepat, jadi ketukanmu tidak dimainkan. Lihat gambar barunya.
table-not-your-turn = Meja ini bergiliran, dan kamu baru saja jalan. Beri giliran ke yang lain, atau tunggu { $left }.
table-undone-enough = Meja ini bergiliran, dan kamu sudah mengurungkan langkah orang lain. Jalankan langkahmu sendiri dulu.
table-not-yours = Hanya pembuka meja atau admin yang boleh mengganti, mengulang, atau mundur lebih dari { $moves } langkah. Semua boleh kalau meja didiamkan { $left } lagi.
solver-lost-at-table = 🚫 Posisi ini sudah kalah. Selamatkan akan mundur ke saat kalian masih bisa menang.
restarted-at-table = Kembali ke awal. Maju mengembalikan langkahnya.
tap-others-at-table = {""}
table-won = Meja ini sudah menang. /together membuka meja baru, dan /resume kembali ke permainanmu.
table-nothing-replaced = Tidak ada meja sebelumnya yang bisa dikembalikan. /together menampilkan meja yang sekarang.
table-needs-group = Main bareng butuh grup: kirim /together di sana. Di sini, /new membuka meja untukmu sendiri.
table-not-in-channel = Meja itu milik obrolan tempat aku belum pernah melihatmu. Ketuk salah satu kartunya di sana, atau kirim /together, lalu buka lagi.

## Puzzles

puzzle-posed = 🧩 **Menang dalam { $moves } langkah.** Kartu yang pulang sendiri tidak dihitung.
puzzle-progress = { $made } dari { $moves } langkah
puzzle-spoiled = ❌ Langkah itu keliru: dari sini tak bisa menang dalam { $moves } langkah.
puzzle-take-back-first = Langkah terakhir keliru. Urungkan dulu.
puzzle-solved = 🧩 **Terpecahkan**, dalam { $moves } langkah. Tak ada yang bisa lebih cepat.
puzzle-run = { $first_try ->
    [yes] Sekali coba! Sudah { $run } kali beruntun.
   *[no] Yang dihitung beruntun hanya yang sekali coba, tanpa bantuan.
}
puzzle-pass-on = Temanmu bisa mencobanya lewat `/puzzle { $number }`.
puzzle-unreadable = “{ $text }” bukan teka-teki. Coba `/puzzle mudah`, `biasa`, atau `sulit`, atau nomor seperti `/puzzle 12`.
puzzle-out-of-range = Nomor teka-teki dari 1 sampai { $highest }. Coba `/puzzle 12`, atau /puzzle saja.

## Rankings and statistics

top-heading = 🏆 { $period ->
    [week] **Minggu ini**
    [last-week] **Minggu lalu**
    [month] **Bulan ini**
    [past-month] **{ $day }**
    [all] **Sepanjang masa**
   *[day] **Harian { $day }**
} · { $everyone ->
    [yes] semua pemain
   *[no] grup ini
} · { $players } pemain
top-empty = Belum ada peringkat di sini. Jadilah yang pertama: /daily
top-empty-past = Waktu itu belum ada yang masuk peringkat di sini.
top-without-you = { $period ->
    [yesterday] Kamu tidak menang di meja ini. Meja hari ini menunggu: /daily
   *[other] Kamu belum masuk peringkat ini: /daily
}
top-hidden = anonim
top-you = kamu
top-rule-daily = Langkah paling sedikit, lalu waktu tercepat. 💡 Yang dibantu ada di bawah lainnya.
top-rule-points = Menang harian tepat par bernilai { $par } poin: tambah satu tiap langkah di bawahnya, kurang satu tiap langkah di atasnya, minimal { $least }. Dibantu { $assisted }, terlambat 0. Minggu dimulai hari Senin.
top-unreadable = Tidak ada peringkat “{ $text }”. Coba `/top` dengan `hari ini`, `kemarin`, `minggu`, `minggu lalu`, `bulan`, `bulan lalu`, `november`, atau `semua`.
row-win = { $place } { $moves } langkah · { $time } · { $name }
row-late = 🌙 terlambat · { $moves } langkah · { $name }
row-racing = 🏃 { $home }/52 di rumah · { $moves } langkah · { $name }
row-points = { $place } { $points } poin · { $name }
row-series = { $place } { $won }/{ $legs } meja · { $time } · { $name }
stats-heading = 📊 **{ $name }**
stats-table = { $hard ->
    [yes] **Meja sulit**
   *[no] **Meja biasa**
}: { $played } dimainkan, { $won } menang{ $assisted ->
    [0] {""}
   *[other] {" "}({ $assisted } dibantu)
}
stats-moves = Terbaik { $best } langkah (par { $best_par }) · rata-rata { $mean } (par { $par })
stats-time = Waktu terbaik { $time }
stats-run = **Menang**: { $share }% · beruntun { $run }, terpanjang { $longest }
stats-recent = Ketuk salah satu meja terakhirmu untuk memainkannya lagi.
stats-only-your-own = Statistik hanya bisa dilihat pemiliknya. Kirim /stats untuk punyamu, atau /top untuk membandingkan dengan yang lain.
stats-dailies = **Harian**: { $won } menang · 🔥 { $streak } hari beruntun, terpanjang { $longest }
stats-perfect = 💎 **Permainan sempurna**: { $count }
stats-trend = **Di atas par**, { $games } kemenangan terakhir tanpa bantuan: mulanya { $before }, belakangan { $lately }
stats-cause = **Kebiasaan paling merugikan**: { $habit }. Rugi { $moves } langkah dalam { $games } ulasan.
habit = { $kind ->
    [no-progress] berputar-putar di tempat
    [taken-back] memindahkan kartu lalu mengembalikannya
    [split-run] memindahkan deretan sepotong-sepotong
    [buried] menimbun kartu kecil
    [blocked] menutupi kartu yang harus pindah dulu
    [column-filled] mengisi satu-satunya kolom kosong
    [spot-taken] mengambil tempat kartu lain
    [home-too-soon] memulangkan kartu yang masih diperlukan
    [home-by-hand] memulangkan kartu yang akan pulang sendiri
    [needless] memindahkan kartu yang bisa diam
    [moved-twice] memindahkan kartu dua kali
    [last-cell] mengisi sel terakhir
    [cell-filled] memakai sel tanpa perlu
    [wrong-place] salah memilih tempat
   *[too-early] melangkah benar tapi terlalu dini
}
stats-handicap = 🎯 **Handicap** { $handicap } dari par · harian terbaik { $best }
stats-no-handicap = 🎯 **Handicap**: setelah menang { $games } harian tanpa bantuan
stats-month = **{ $month }**: { $wins } menang
stats-next-badge = { $more } lagi untuk { $badge }
stats-friend = 🏁 Kamu { $won }–{ $lost } { $name }
stats-puzzles = **Teka-teki**: { $solved } selesai · { $run } beruntun sekali coba, terpanjang { $longest }
stats-alt = Persentase menang, permainan terakhir, meja harian, dan hasilmu dibanding par.
chart-record = Catatanmu
chart-share-won = menang
chart-games = { $count ->
   *[other] permainan
}
chart-run = { $count ->
   *[other] menang beruntun
}
chart-longest-run = beruntun terpanjang
chart-recent = Permainan terakhir
chart-result = { $moves } langkah · par { $par }
chart-not-won = belum menang
chart-dailies = Meja harianmu
chart-spread = Kemenangan, menurut selisih dari par
chart-at-par = ≤ par
chart-day = { $mark ->
    [par] Par atau lebih baik
    [won] Menang
    [assisted] Dibantu
    [late] Terlambat
   *[unfinished] Belum selesai
}

## Settings

settings-heading = ⚙️ **Pengaturan** Ketuk untuk mengubah, atau ketik `/settings papan teks`.
setting-about = { $name ->
    [autoplay] **Otomatis** memulangkan kartu yang aman untukmu.
    [board] **Papan** berupa gambar, teks, atau kalimat untuk pembaca layar.
    [suits] **Lambang** dalam teks: ♠♥♦♣ atau S H D C.
    [deck] **Kartu** dua atau empat warna.
    [taps] **Ketukan** langsung memindahkan, atau menanyakan tujuan.
    [warn] **Peringatan** memberi tahu saat permainan kalah.
    [name] **Nama** tampil di peringkat global, atau tidak.
    [reminder] **Pengingat** meja harian dikirim lewat pesan pribadi.
   *[language] **Bahasa** mengikuti aplikasimu, atau pilihanmu.
}
setting-changed = ✅ { $setting }. { $name ->
    [autoplay] Ini berlaku mulai permainan berikutnya.
    [warn] { $value ->
        [on] Peringatan dihitung sebagai bantuan, jadi tidak ada di harian atau balapan.
       *[off] /hint tetap bisa memberitahumu.
    }
    [name] { $value ->
        [shown] Peringkat global menampilkan namamu. Ubah lewat /settings.
       *[hidden] Hanya grupmu yang melihat namamu. Ubah lewat /settings.
    }
    [reminder] { $value ->
        [on] Kalau di jam biasanya kamu belum main meja harian, kuingatkan lewat pesan pribadi.
       *[off] Tidak ada pengingat lagi. Nyalakan lewat /settings.
    }
   *[other] /board menampilkan permainanmu.
}
setting-zone = **Harimu** berakhir tengah malam { $zone }.
choose-language = 🌐 Pilih bahasa.
zone-changed = ✅ Harimu kini berakhir tengah malam { $zone }. Meja hari ini ditutup { $left } lagi.
zone-unreadable = Aku tidak kenal zona waktu “{ $text }”. Coba `/{ $command } WIB` atau `UTC+7`, atau pilih lewat tombol Zona waktu.
when-where = 🌍 { $own ->
    [yes] **Kamu di mana?** Meja harianmu berganti tengah malam di sana.
   *[no] **Grup ini di mana?** Meja hariannya berganti tengah malam di sana.
}
when-clock = 🌍 **Jam kota mana yang sama dengan jammu?**
when-post =
    📅 **Kirim meja harian ke sini tiap pukul { $at } { $zone }?**
    Di sana sekarang pukul { $now }. Hari grup ini akan berakhir tengah malam di sana.
region = { $name ->
    [north] Amerika Utara
    [south] Amerika Selatan
    [europe] Eropa
    [africa] Afrika, Timteng
    [asia] Asia
   *[pacific] Australia, Pasifik
}
setting-unknown = Tidak ada pengaturan “{ $text }”. Yang ada: { $names }. Coba `/settings papan teks`.
setting-needs-value =
    Pilih salah satu:
    { $ways }
setting-way = `/settings { $name } { $value }`
data-file = 📦 Inilah yang kusimpan tentang kamu. Apa pun yang bisa membocorkan meja harian atau balapan yang masih dibuka tidak disertakan. /forget menghapus semuanya.
data-elsewhere = Datamu bersifat pribadi, jadi kuberikan lewat pesan pribadi.
data-too-big = Datamu terlalu besar untuk dikirim di sini. Minta pengelola bot ini mengekspornya, dan berikan id-mu: { $id }
data-unavailable = Datamu belum bisa kubaca sekarang. Coba lagi sebentar lagi.
forget-question = Ini menghapus semua yang kusimpan tentang kamu: permainan, pengaturan, statistik, catatan beruntun, dan peringkat. Ini tidak bisa dibatalkan. Hapus semua?
forget-cancelled = Tidak ada yang dihapus.
forgotten = Semua yang kusimpan tentang kamu sudah dihapus. /start memulai dari awal.
forgotten-soon = Nama, pengaturan, dan permainan terbarumu sudah dihapus. Hasil yang lebih lama menyusul dalam beberapa menit.
signed-out = Sesimu di meja sentuh sudah diakhiri, di semua perangkat. Permainanmu tetap tersimpan.

## Belonging to a group

joined-here = 👋 Grup ini kini melihat nama, kemajuan harian, hasil, dan catatan beruntunmu. /leave untuk keluar.
joined = 👋 { $group } kini melihat nama, kemajuan harian, hasil, dan catatan beruntunmu. /leave untuk keluar.
left = Kamu keluar dari peringkat dan kiriman grup ini, meskipun kamu bermain di sini. Kalau bergabung lagi, hasilmu kembali.
lapsing = Sudah berminggu-minggu aku tidak melihatmu di { $group }, dan tak bisa mengecek apakah kamu masih di sana. Agar tetap di peringkatnya, ketuk Main atau melangkahlah di sana.
lapsing-elsewhere = Grupmu yang lain sudah lama tak melihatmu. Agar tetap di peringkatnya, bermainlah di sana. /leave di obrolan pribadi menampilkan grupmu.
not-a-member = { $why ->
    [left] Kamu memilih keluar dari peringkat, balapan, dan meja grup itu. Kirim /leave untuk tombol gabung lagi.
    [removed] Admin mengeluarkanmu dari peringkat, balapan, dan meja grup itu. Permainanmu sendiri tetap jalan.
    [hidden] Pengelola bot ini menyembunyikanmu, jadi hasilmu tidak dikirim. Permainanmu sendiri tetap jalan.
   *[absent] Peringkat, balapan, dan meja grup itu hanya untuk anggotanya. Kalau kamu anggota, kirim /daily di sana lalu ketuk Main.
}
groups-heading = 👥 **Grupmu** Grup yang kamu ikuti melihat nama, kemajuan harian, hasil, dan catatan beruntunmu.
group-row = { $member ->
    [yes] ✅ { $group }
   *[no] ➖ { $group } (sudah keluar)
}
groups-none = Tidak ada grup yang melihat hasilmu. Kamu bergabung dengan bermain di grup itu.

## Group settings

admin-heading = ⚙️ **Pengaturan grup**
admin-post = Kiriman harian: { $at } { $zone }, di { $where }. Berikutnya { $left } lagi.
admin-post-off = Kiriman harian: mati
admin-post-paused = Kiriman harian: dijeda sampai ada yang main
admin-day = Hari: berakhir tengah malam { $zone }. { $day } ditutup { $left } lagi.
admin-pin-unreadable = Coba `/admin sematkan aktif` atau `/admin sematkan mati`.
admin-cannot-pin = Aku tidak boleh menyematkan pesan di sini. Beri aku izin itu, lalu coba lagi.
admin-language = Bahasa: { $language }
admin-confined = Bermain: hanya di { $where }
admin-everywhere = Bermain: di mana saja
admin-how =
    `/admin harian 08:00 WIB` mengirim ke sini tiap hari, dan `/admin harian mati` menghentikannya.
    `/admin hari WITA` mengatur kapan hari berakhir, mulai tanggal berikutnya.
    `/admin bahasa id` mengatur bahasa.
    `/admin saluran tambah` membatasiku di saluran atau topik ini, dan lainnya yang kamu tambahkan. `hapus` dan `semua` membatalkannya.
    `/admin hapus NAMA` mengeluarkan pemain dari peringkat dan kiriman grup ini. `pulihkan` membatalkannya.
admin-only = Hanya admin grup ini yang bisa. Pilihanmu sendiri ada di /settings.
admin-unchecked = Aku tidak bisa mengecek siapa admin grup ini, jadi tidak ada yang diubah. Coba sebentar lagi.
admin-not-a-member = Aku belum ada di server ini, jadi tidak bisa mengirim pesan di sini. Tambahkan aku ke server, lalu coba lagi.
admin-cannot-post = Aku tidak bisa mengirim pesan di sini tanpa izin { $permissions }. Beri aku izin itu di kanal ini, lalu coba lagi.
permission = { $name ->
    [view] View Channel
    [send-in-threads] Send Messages in Threads
   *[send] Send Messages
}
admin-needs-group = /admin mengatur grup, jadi kirimlah di grup. Pilihanmu sendiri ada di /settings.
admin-unreadable = Tidak ada pengaturan grup “{ $text }”.
admin-whom = Sebutkan satu pemain: `/admin { $action } NAMA`. { $reply ->
    [yes] Kamu juga bisa menyebutnya dengan @, atau membalas pesannya.
   *[no] Kamu juga bisa menyebutnya dengan @.
}
admin-nobody = Tidak ada pemain di sini yang bernama “{ $text }”. { $reply ->
    [yes] Tulis namanya seperti di /top, atau balas pesannya dengan `/admin { $action }`.
   *[no] Tulis namanya seperti di /top, atau sebut dia: `/admin { $action } @NAMA`.
}
admin-which = { $action ->
    [remove] Siapa yang harus kukeluarkan?
   *[restore] Siapa yang boleh kembali?
}
admin-removed = { $new ->
    [yes] Sudah dikeluarkan.
   *[no] Dia memang sudah dikeluarkan.
} Dia tidak ikut peringkat, kiriman, balapan, dan meja grup ini sampai admin mengirim `/admin pulihkan` dengan namanya.
admin-restored = { $new ->
    [yes] Dipulihkan. Dia bisa masuk peringkat grup ini lagi, beserta hasilnya.
   *[no] Dia tidak pernah dikeluarkan, jadi tidak ada yang berubah.
}
admin-hour-unreadable = Jamnya tidak terbaca. Coba `/admin harian 08:00 WIB`, atau `/admin harian mati`.
admin-language-unreadable = Bahasa yang ada: { $choices }. Coba `/admin bahasa id`.
admin-channels-unreadable = Coba `/admin saluran tambah` atau `/admin saluran hapus` di saluran atau topiknya, atau `/admin saluran semua`.
admin-too-many-channels = Aku bisa dibatasi di paling banyak { $limit } tempat. Hapus satu dulu, atau kirim `/admin saluran semua`.

## Tutorial

tutorial-elsewhere = Tutorial dimainkan di obrolan pribadi denganku. Permainanmu di sini tetap aman.
lesson-step = 🎓 **{ $step }/{ $steps }** { $words }
lesson-ace = Tujuannya membawa semua kartu ke rumah, tiap lambang dari As sampai King. Hanya kartu terakhir di kolom yang bebas pindah. Benang emas menuntun As sekop ke rumahnya: ketuk **{ $tap }**.
lesson-two = Kartu 2♠ menyusul As-nya: ketuk **{ $tap }**. Tips: pulangkan As dan 2 sejak awal, karena tak ada kartu yang perlu menumpang di atasnya.
lesson-build = Di kolom, kartu ditaruh di kartu yang satu lebih tinggi dan beda warna. Ketuk **{ $tap }** untuk menaruhnya di 10♣. Itu awal sebuah deret.
lesson-cell = Sel bebas, a sampai d, masing-masing menampung satu kartu. Kartu 6♥ tak cocok di mana pun, jadi ketuk **{ $tap }** untuk menitipkannya di sel dan membuka 4♦.
lesson-pair = Ketuk **{ $tap }** untuk menaruhnya di 3♣. Tips: susun deret supaya bisa pindah sekaligus.
lesson-run = Sekarang 3♣ 2♦ adalah deret, dan cocok di 4♦. Ketuk **{ $tap }** dan keduanya pindah bersama.
lesson-limit = Panjang deret yang bisa pindah adalah sel kosong tambah satu: sekarang 4 kartu. Tips: jaga sel tetap kosong untuk saat kamu butuh. Ketuk **{ $tap }** untuk menaruhnya di K♣, tanpa memakai sel.
lesson-dig = Kolom 5 hampir kosong, dan kolom kosong sangat berguna. Ketuk **{ $tap }** untuk menaruhnya di Q♦.
lesson-spend = Kali ini pakai satu sel: ketuk **{ $tap }**, dan lihat batasnya turun jadi 3.
lesson-choose = Kalau ada lebih dari satu tempat yang cocok, aku akan bertanya. Ketuk **{ $tap }**, lalu pilih salah satu 🎯: ketuk **4·Q♠**. Kolomnya jadi kosong.
lesson-fill = Kolom kosong menggandakan batas, dan kartu atau deret apa pun boleh masuk. Ketuk **{ $tap }** untuk memindahkan K♣ Q♦ J♠ ke sana.
lesson-done = 🎓 **Itu saja aturannya!** Di permainan sungguhan, kartu yang aman pulang sendiri. Kalau ketukanmu salah tempat, pilihan lainnya ada di baris tombol paling bawah. Siap menang?
lesson-nudge = Boleh juga, tapi pelajaran ini memindahkan { $card }: ikuti benang emas, atau ketuk ▶️. Kirim /resume untuk keluar dari tutorial.

## Looking back

no-moves-yet = Belum ada langkah untuk dilihat. Main dulu, atau /import permainan.
review-too-soon = Ulasan akan membocorkan tantangan ini. Minta lagi setelah menang harian, atau setelah balapan ditutup.
nothing-to-review = Tidak ada permainan seperti itu untuk diulas. /history menampilkan permainanmu.
review-heading = 📈 **Ulasan** · { $name } · { $game } · { $moves } langkah
review-costly = **Langkah { $number }** ({ $played }) rugi { $cost }.
review-cost = { $exact ->
    [yes] {""}
   *[no] sekitar{" "}
}{ $moves } langkah
review-total = Terbaik yang diketahui { $best } langkah. { $lost ->
    [0] Aku tak menemukan langkah yang merugikanmu.
   *[other] { $won ->
        [yes] Selisih { $lost } langkahnya hilang di sini.
       *[no] Sejauh ini kamu rugi { $lost }.
    }
}
review-stretch = { $one ->
    [yes] **Langkah { $moves }**
   *[no] **Langkah { $moves }** seluruhnya
} { $certain ->
    [yes] rugi
   *[no] mungkin rugi
} { $cost }.
review-instead = { $stretch ->
    [yes] Lebih baik di langkah { $number }: { $better }.
   *[no] Lebih baik: { $better }.
}
area = { $area ->
    [home] rumah
    [cell] sel
   *[column] kolom kosong
}
cause = { $kind ->
    [no-progress] Setelah langkah { $later } posisinya sama seperti sebelum langkah { $move }.
    [taken-back] { $card } kamu kembalikan di langkah { $later }.
    [split-run] { $card } kamu pisahkan dari { $other }, lalu disatukan lagi di langkah { $later }.
    [buried] { $card } menimbun { $other }, yang sebenarnya bisa segera pulang.
    [blocked] { $card } menutupi { $other }, yang mestinya pindah dulu.
    [column-filled] { $card } mengisi satu-satunya kolom kosong, padahal { $other } lebih perlu.
    [spot-taken] { $card } menempati { $to }, padahal itu tempat untuk { $other }.
    [home-too-soon] { $card } pulang, padahal { $other } bisa ditaruh di atasnya.
    [home-by-hand] { $card } sebenarnya akan pulang sendiri.
    [needless] { $card } tak perlu dipindahkan sendiri.
    [moved-twice] { $card } kamu pindahkan lagi di langkah { $later }, padahal sekali (→ { $to }) cukup.
    [last-cell] { $card } mengisi sel terakhir, padahal tak perlu (lebih baik, kini atau nanti: → { $to }).
    [cell-filled] { $card } mengisi sel, padahal tak perlu (lebih baik, kini atau nanti: → { $to }).
    [wrong-place] { $card } punya tempat yang lebih baik (kini atau nanti: → { $to }).
   *[too-early] { $card } bisa menunggu: mestinya { $other } dulu.
}
cause-of-loss = { $card } mengisi { $kind ->
    [last-cell] sel terakhir
   *[cell-filled] sel
}{ $other ->
    [none] .
   *[card] , padahal { $other } lebih dulu memerlukannya.
}
review-rest = { $listed ->
    [none] Langkah lainnya rugi { $lost }.
   *[some] Langkah lainnya rugi { $lost }: { $listed }.
}
review-alike = { $cost } di { $moves }
review-praise = 👍 { $kind ->
    [cards-home] Langkah { $first } memulangkan { $count } kartu.
   *[clean-stretch] Langkah { $first }–{ $last } tak ada yang terbuang{ $exact ->
        [yes] .
       *[no] , setahuku.
    }
}
review-sharpening = ⏳ Ini baru sekilas. Sedang kuperiksa lebih teliti…
retry-posed = 🔁 Di sini kamu memainkan { $played }. { $lost ->
    [yes] Cari langkah yang masih bisa menang.
   *[no] Cari langkah yang menang lebih cepat.
} Petunjuk menunjukkan salah satunya. Permainan aslimu tidak berubah.
retry-good = ✅ **Ya!** Itu sebagus langkah terbaik yang kutemukan.
retry-same = Itu langkah yang kamu mainkan. Coba yang lain, atau urungkan lalu ketuk Petunjuk.
retry-worse = { $grade ->
    [loses] 🚫 Itu membuatmu kalah.
    [worse] Itu menang, tapi { $exact ->
        [yes] { $extra } langkah
       *[no] sampai { $extra } langkah
    } lebih lama dari yang terbaik.
   *[unknown] { $extra ->
        [0] Setelah itu aku tak menemukan jalan menang.
       *[other] Setelah itu, yang terbaik yang kutemukan { $extra } langkah lebih lama.
    }
}
retry-won = 🎉 Dengan cara itu, kamu menang dalam { $moves } langkah.
review-exact = { $number ->
    [1] Semua ini pasti: sudah terbukti, bukan perkiraan.
   *[other] Mulai langkah { $number } hitungannya pasti. Sebelum itu perkiraan mesin.
}
review-moment = Langkah { $number }
review-better = Lebih baik: { $move }
practising = Latihan, dari momen itu di permainanmu.
practice-replaced = Mejamu yang tadi disimpan dulu.
review-losing = 🚫 **Langkah { $number }** ({ $played }) membuatmu kalah.
review-lost = 🚫 Permainan ini sudah kalah, tapi aku tak menemukan satu langkah penyebabnya.
review-estimates = Ini perkiraan mesin, bukan minimum yang terbukti.
review-alt = Grafik sisa langkah yang dibutuhkan setelah tiap langkah permainan.
chart-moves-played = Langkah dimainkan
chart-cards-home = Kartu pulang
chart-nobody-yet = Jadilah yang pertama main!
chart-moves-to-go = Sisa langkah
chart-lost = kalah
replay-heading = 🎬 **Putar ulang** · { $name } · { $game } · { $moves } langkah
replay-capped = Animasi paling banyak { $frames } gambar, jadi sebagian langkah dilewati.
replay-alt = Animasi permainan, langkah demi langkah.
replay-unsendable = Aku tak bisa menampilkan animasi di sini. /export memberikan langkahnya sebagai teks.

## History

history-heading = { $tables ->
    [yes] 🗂 **Meja obrolan ini yang belum selesai.** Ketuk untuk mengembalikannya.
   *[no] 🗂 **Permainan terakhirmu.** Ketuk untuk membukanya lagi.
}
history-won = menang, { $moves } langkah{ $helped ->
    [yes] {" "}💡
   *[no] {""}
}
history-at = di langkah { $moves }
history-empty = { $tables ->
    [yes] Obrolan ini tidak punya meja yang belum selesai.
   *[no] Belum ada permainan di sini. Permainan disimpan sejak langkah pertamanya.
}

## In and out

exported = 📤 Permainanmu. /import membacanya kembali.
imported = 📥 { $moves ->
    [0] Mejanya sudah diimpor, dengan 0 langkah
   *[other] { $moves } langkah sudah diimpor
}. Pulang otomatis { $autoplay ->
    [yes] aktif
   *[no] mati
}.
imported-file-only = Yang kubaca hanya berkasnya, bukan “{ $text }”.
imported-on-your-deal = Teksnya tidak menyebut meja, jadi kupakai meja yang sedang kamu mainkan.
no-files = Aku tidak bisa mengirim berkas di sini tanpa izin Lampirkan File. Minta lewat pesan pribadi.
import-convention = Langkah ke kolom kosong dibaca sebagai { $convention ->
    [one_card] satu kartu (kebiasaan Freecell Solver).
    [cells_plus_one] paling banyak sel kosong tambah satu (kebiasaan Michael Keller).
   *[longest_run] deret terpanjang yang muat.
}
import-no-game = Beri aku nomor meja dan langkahnya, seperti `/import 617 83 53`, atau susunan 52 kartu. Tempel teksnya atau lampirkan berkas teks.
import-positions-only = Isinya hanya posisi dari solver, tanpa langkah. Jalankan lagi dengan `-m` atau `-sam`, lalu kirim hasilnya.
import-unknown-form = Format di baris { $line } tidak bisa kubaca. Yang bisa: nomor meja dengan langkah seperti `52 3a 8h`, susunan 52 kartu, dan keluaran Freecell Solver.
import-no-start = Ada langkah, tapi tak ada meja yang cocok. Tulis nomornya dulu, seperti `#617`, atau susunan kartunya.
import-deal-or-move = Apakah { $number } nomor meja atau langkah? Awali dengan # dan nomor mejanya: `#{ $number }` jika itu mejanya.
import-several-games = Permainan kedua dimulai di baris { $line }. Kirim satu per satu.
import-unknown-text = Di baris { $line }, “{ $word }” bukan kartu atau langkah yang bisa ada di situ. Langkah ditulis `52 3a 8h`, kartu ditulis `10♦` atau `TD`.
import-from-zero = Di baris { $line } ada kolom 0. Sepertinya langkah ini menghitung kolom dari 0, sedangkan aku dari 1. Tambah 1 pada tiap nomor kolom, lalu kirim lagi.
import-unlabelled-top = Baris { $line } tampaknya berisi sel dan rumah. Tulis di baris sendiri dengan labelnya, seperti `Sel bebas: QS 2D` dan `Rumah: AS`, lalu kirim lagi.
import-unused = { $moves } langkah setelah menang tidak dipakai.
import-guessed-deal = Angka { $number } di judul kuanggap nomor meja. Kalau bukan, awali dengan nomor yang benar, seperti `#617`.
import-passed-line = “{ $text }” (baris { $line })
import-passed-more = { $lines } lainnya
import-passed-over = Kulewati sebagai judul atau catatan: { $lines }. Langkah ditulis seperti `52`, dan opsi seperti `sulit`, `cells=2`, atau `otomatis mati`.
import-doubled = Ganda: { $cards }.
import-missing = Kurang: { $cards }.
import-wrong-cards = Susunan harus berisi 52 kartu, tanpa ada yang dobel. Perbaiki lalu kirim lagi.
import-unclear-layout = Kartunya benar, tapi dari { $lines } baris aku tak tahu kolomnya. Tulis 8 baris, satu untuk tiap kolom, masing-masing diawali `:`.
import-too-many-cells = Susunan itu punya { $cells } sel bebas, padahal paling banyak { $limit }. Hapus sisanya.
import-bad-move = Langkah { $number }, “{ $move }”, tak bisa dimainkan dengan cara baca mana pun. { $reason }
import-too-big = Itu terlalu banyak untuk dibaca. Aku menerima satu permainan hingga 5.000 langkah dengan beberapa halaman catatan, paling besar { $kilobytes } kB. Kirim meja dan langkahnya saja, sebagai teks biasa.
import-not-text = Berkas itu bukan teks biasa. Simpan sebagai .txt, atau tempel permainannya.
import-not-utf8 = Baris { $line } memuat karakter yang bukan UTF-8. Simpan berkasnya sebagai UTF-8, atau tempel permainannya.
import-no-download = Aku gagal mengambil berkas itu. Kirim lagi, atau tempel permainannya.

## The board in sentences

speech-card = { $rank ->
    [1] As
    [11] Jack
    [12] Queen
    [13] King
   *[other] { $rank }
} { $suit ->
    [C] keriting
    [D] wajik
    [H] hati
   *[S] sekop
}
speech-empty = kosong
speech-cell = { $name } { $card }
speech-cells = Sel bebas: { $cells }.
speech-homes = Rumah: { $cards }.
speech-columns = Kolom, mulai dari kartu yang bebas.
speech-column = { $name }: { $cards }.

## Discord and Telegram

profile-description =
    FreeCell untukmu dan grupmu. Mainkan meja harian sambil melihat kemajuan teman, balapan dengan mereka, atau main bareng di satu meja. Setiap meja bisa dimenangkan, dan ada petunjuk, urungkan, serta tutorial.

    Kirim /start untuk mulai.
profile-short = FreeCell untukmu dan grupmu: meja harian, balapan, dan satu meja untuk main bareng.
table-shown = Lihat di mejanya.

## Ways to the touch table, and what is said differently there

link = 🖐 Ini meja sentuhmu. Siapa pun yang membuka tautan ini masuk sebagai kamu, jadi jangan dibagikan. Berlaku sekali, selama { $life }.
link-elsewhere = Tautan meja sentuhmu bersifat pribadi, jadi kuberikan lewat pesan pribadi.
no-page = Pengelola bot ini belum menyalakan meja sentuh. Semuanya tetap bisa dimainkan di sini: /board.
dealt-on-page = Geser kartu, atau ketuk.
no-game-on-page = Kamu belum punya permainan. Ketuk Main.
nothing-to-undo-on-page = Tidak ada yang bisa diurungkan: ini susunan awal. Melangkahlah dulu.
nothing-to-redo-on-page = Tidak ada langkah untuk dimajukan. Maju mengembalikan langkah yang diurungkan.
illegal-stays-home-on-page = Kartu di rumah tetap di sana. Urungkan menarik satu langkah.
illegal-already-won-on-page = Permainan ini sudah menang. Meja baru ada di Menu, dan Urungkan kembali ke yang ini.
illegal-game-too-long-on-page = Satu permainan paling banyak { $limit } langkah. Urungkan sebagian, atau mulai lagi dari Menu.
deal-cells-on-page = Meja punya 1 sampai { $most } sel. Pilih salah satunya.
deal-easy-cells-on-page = Meja mudah dan ahli punya { $cells } sel. Pilih sebanyak itu, atau Acak.
too-long-on-page = Itu lebih dari { $limit } karakter, jadi tidak diproses. Permainan utuh ditempel di kotak tempel.
stale-button-on-page = Tombol itu sudah usang, jadi tidak terjadi apa-apa. Pilih lagi dari Menu.
stale-game-on-page = Permainan itu sudah tidak ada. Riwayat dan meja baru ada di Menu.
stale-pile-on-page = Ada yang berubah di { $place }, jadi tidak ada yang pindah. Lihat lagi, lalu melangkahlah.
failed-on-page = Maaf, ada yang salah di pihakku. Coba lagi.
solver-unknown-on-page = 🤔 Aku belum bisa memastikan apakah posisi ini bisa menang. Lanjutkan atau urungkan, lalu tanya lagi.
rescue-impossible-on-page = { $certain ->
    [yes] Meja ini tak bisa dimenangkan sejak awal.
   *[no] Posisi ini sudah kalah, dan aku tak menemukan posisi sebelumnya yang pasti menang.
} Mulai lagi dari Menu.
race-closed-on-page = Balapan itu sudah ditutup. Mulai yang baru lewat Meja baru di Menu.
invitation-taken-on-page = Undangan itu sudah diterima orang lain. Buat undanganmu sendiri lewat Menu.
invitation-forward-on-page = Kirim ini ke satu teman, lalu ketuk Ikut kalau kamu siap. Statistik mencatat skor kalian.
zone-unreadable-on-page = Aku tidak kenal zona waktu “{ $text }”. Pilih kota di Zona waktu.
table-won-on-page = Meja ini sudah menang. Ketuk Meja baru untuk yang berikutnya.
table-not-in-channel-on-page = Meja itu milik obrolan tempat aku belum melihatmu. Ketuk salah satu kartunya di sana, lalu buka lagi.
puzzle-out-of-range-on-page = Teka-teki bernomor 1 sampai { $highest }. Isi salah satunya, atau pilih tingkatnya.
no-moves-yet-on-page = Belum ada langkah untuk dilihat. Mainlah dulu, atau pilih permainan di Riwayat.
nothing-to-review-on-page = Tidak ada permainan seperti itu untuk diulas. Pilih satu di Riwayat.
date-out-of-range-on-page = Meja harian tersedia dari { $first } sampai { $last }. Pilih salah satu di kalender.
race-terms-on-page = { $par }
rules-example-on-page = {""}
table-how-on-page = Siapa saja di obrolan boleh ikut main di sini.
game-put-aside-on-page = Permainan itu sudah disimpan dan diganti yang lain.
stuck-on-page = 🚧 Buntu, tidak ada langkah lagi. Urungkan untuk mundur.
restarted-on-page = Kembali ke awal. Maju mengembalikan langkahmu.
challenge-rules-on-page = { $daily ->
    [yes] Langkah paling sedikit menang.
   *[no] Yang tercepat menang.
} Bebas urungkan, tapi petunjuk menurunkan peringkat.
solver-lost-on-page = 🚫 Posisi ini sudah kalah. Selamatkan akan mundur ke saat kamu masih bisa menang.
warning-on-page = ⚠️ Permainan ini tak bisa dimenangkan lagi. Mundur dengan Urungkan atau Selamatkan.
table-overtaken-on-page = Ada yang lebih cepat, jadi kartumu kembali.
top-empty-on-page = Belum ada peringkat di sini. Menangkan meja harian untuk jadi yang pertama.
lesson-choose-on-page = Kartu juga bisa digeser ke tempat yang kamu mau. Geser **{ $tap }** ke Q♠. Kolomnya jadi kosong.
lesson-done-on-page = 🎓 **Itu saja aturannya!** Di permainan sungguhan, kartu yang aman pulang sendiri. Siap menang?
lesson-nudge-on-page = Boleh juga, tapi pelajaran ini memindahkan { $card }: ikuti benang emas.
table-heading-on-page = Main bareng{ $turns ->
    [yes] , bergiliran
   *[no] {""}
}
deal-unreadable-on-page = “{ $text }” bukan nomor meja. Isi nomor seperti 617, atau kosongkan untuk meja acak.
top-rule-daily-on-page = Langkah tersedikit, lalu waktu tercepat. Permainan yang dibantu ada di bawah yang lain.
puzzle-pass-on-on-page = Temanmu bisa membukanya dengan nomor { $number }.
illegal-cells-full-on-page = Semua sel penuh. Keluarkan satu kartu dulu, atau urungkan.
not-a-member-on-page = { $why ->
    [left] Kamu memilih keluar dari peringkat, balapan, dan meja grup itu. Kamu bisa bergabung lagi di Pengaturan.
    [removed] Admin mengeluarkanmu dari peringkat, balapan, dan meja grup itu. Permainanmu sendiri tetap jalan.
    [hidden] Pengelola bot ini menyembunyikanmu, jadi tak ada milikmu yang diposting. Permainanmu sendiri tetap jalan.
   *[absent] Peringkat, balapan, dan meja grup itu hanya untuk anggotanya. Kalau kamu anggota, ketuk Main di sana.
}
joined-on-page = 👋 { $group } kini melihat nama, kemajuan harian, hasil, dan catatan beruntunmu. Kamu bisa keluar di Pengaturan.
puzzle-unreadable-on-page = “{ $text }” bukan teka-teki. Isi nomor seperti 12, atau pilih tingkatnya.
import-no-game-on-page = Tempel nomor meja dan langkahnya, misalnya `#617 83 53`, atau susunan 52 kartu.

## The page's screens

screen-new = Meja baru
screen-history = Riwayat
screen-review = Ulasan
screen-stats = Statistik
screen-rankings = Peringkat
screen-settings = Pengaturan
screen-message = FreeCell
screen-result = Hasilmu
screen-this-game = Permainan ini
screen-resume = Kembali ke mejamu sendiri
screen-table = Meja bareng
screen-cells = Jumlah sel
screen-deal-kind = { $kind ->
    [easy] Mudah
    [expert] Ahli
    [next] Berikutnya
   *[random] Acak
}
screen-deal-number = Nomor meja
screen-deal = Mulai
screen-puzzle = Teka-teki
screen-puzzle-number = Nomor teka-teki
screen-open = Buka
screen-friends = Bersama teman
screen-play-with = { $what ->
    [race] Balapan
    [series] { $deals } meja
   *[table] Bareng
}
screen-more = Cara main lain
screen-invite = Undang teman balapan
screen-use-zone = Pakai { $zone }
screen-in-form = Lebih baik dari biasanya
screen-margin = { $moves } langkah
screen-deals-won = { $won }/{ $legs } meja
screen-paste = Tempel permainan atau susunan kartu
screen-earlier = Sebelumnya
screen-later = Berikutnya
screen-whose = Peringkat siapa
screen-when = Periode
screen-everyone = Semua orang
screen-period = { $kind ->
    [day] Hari
    [week] Minggu
    [month] Bulan
   *[all] Semua
}
screen-players = { $players } pemain.
screen-points = { $points } poin
screen-home = { $home }/52 pulang
screen-play-it = Mainkan meja ini
screen-costs = Cari langkah boros
screen-judging = Sedang mencari langkah yang boros…
screen-sound = **Suara** di perangkat ini.
screen-next-game = Ini berlaku mulai permainan berikutnya.
screen-in-chat = Di obrolan
screen-groups = Grupmu
screen-groups-see = Grup yang kamu ikuti melihat nama, kemajuan harian, hasil, dan catatan beruntunmu.
screen-data = Datamu
screen-forget = Hapus semua dataku
figure-streak = hari beruntun
figure-longest-streak = terpanjang
figure-puzzles = Teka-teki
figure-solved = selesai
figure-first-tries = beruntun sekali coba
figure-name = { $name ->
    [played] Dimainkan
    [won] Menang
    [assisted] Menang dengan bantuan
    [best] Terbaik
    [mean] Rata-rata
   *[time] Waktu terbaik
}

## The touch table. The page fills in these placeholders itself, so they can't choose a plural.

page-menu = Menu
page-standings = Klasemen
page-hint = Petunjuk
page-undo = Urungkan
page-redo = Maju
page-close = Tutup
page-copy = Salin
page-copied = Tersalin.
page-not-copied = Aplikasi ini tidak mengizinkanku menyalin. Pilih teksnya, lalu salin sendiri.
page-send = Kirim
page-save = Simpan berkas
page-try-again = Coba lagi
page-paste-link = Atau tempel tautannya di sini
page-outdated = Halaman ini sudah usang. Muat ulang: permainanmu tetap tersimpan.
page-slider = Langkah dimainkan
page-move-of = Langkah { $move } dari { $moves }
page-step-back = Mundur satu langkah
page-step-on = Maju satu langkah
page-run = Putar atau jeda
page-play-on = Main dari sini
page-retry = Coba lagi
page-connecting = Menyambung…
page-saving = Belum tersimpan…
page-working = Sebentar, sedang dikerjakan…
page-too-many = Terlalu banyak mejamu yang terbuka. Tutup salah satu, dan meja ini akan tersambung.
page-time-left = sisa { $time }
page-offline = Kamu sedang offline. Menyambung lagi…
page-offline-unsaved = Kamu sedang offline, dan langkah terakhirmu mungkin belum tersimpan. Menyambung lagi…
page-sign-in = Meja ini perlu tautan baru: tiap tautan hanya berlaku sekali, selama beberapa menit. Kirim /open di obrolan untuk mendapatkannya.
page-signed-out = Sesimu sudah berakhir. Kirim /open di obrolan untuk tautan baru.
page-blocked = Pengelola bot ini memblokirmu, jadi kamu tidak bisa bermain.
local-sign-in = Meja ini perlu tautan baru. Hentikan server, lalu jalankan lagi untuk mendapatkannya. Permainanmu tetap tersimpan.
page-open-again = Aku tidak bisa mengenalimu. Tutup meja ini lalu buka lagi, atau kirim /open di obrolan untuk mendapat tautan.
page-keys = Tombol: 1–8 atau A–D mengambil kartu, lalu tempat kedua, atau H untuk rumah, menaruhnya. Tombol yang sama dua kali memilihkan tempatnya. ↑ ↓ menambah atau mengurangi kartu, dan Esc melepasnya. ← → dan Enter juga bisa. U untuk Urungkan, R Maju, ? Petunjuk, S Klasemen, dan M Menu.
page-table = Meja FreeCell
page-pile = { $place }: { $cards }
page-empty = kosong
page-selected = { $cards } diambil. Bisa ke { $places }.
page-moved = { $cards } ke { $place }.
page-went-home = Pulang ke rumah: { $cards }.

## The terminal

terminal-greeting = Ketik /new untuk meja baru, `5 2` untuk melangkah, /help untuk bantuan. Untuk menekan tombol, ketik namanya, misalnya `!1`. Ctrl-D untuk keluar.
