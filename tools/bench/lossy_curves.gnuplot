# Draws size against quality from the lossy benchmark's table: gnuplot -c lossy_curves.gnuplot TABLE OUT.svg
set terminal svg size 900,400 dynamic font "sans-serif,13" noenhanced background "white"
set output ARG2
set multiplot layout 1,2
set logscale y
set xrange [40:90]
set yrange [0.15:3]
set grid linecolor "#dddddd"
set xlabel "SSIMULACRA 2"
set ylabel "bits a pixel"
set ytics (0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 3)
set key top left Left reverse samplen 2
of(class) = sprintf("< grep '^%s ' %s", class, ARG1)

do for [class in "mixed photo"] {
    set title class offset 0,-0.6
    plot of(class) using 7:8 with linespoints pt 9 ps 0.5 lw 2 lc "#edae49" title "libjpeg-turbo -optimize", \
        of(class) using 5:6 with linespoints pt 5 ps 0.5 lw 2 lc "#00798c" title "libwebp -m 4", \
        of(class) using 3:4 with linespoints pt 7 ps 0.5 lw 2 lc "#d1495b" title "webpx, effort 5"
    unset key
}
