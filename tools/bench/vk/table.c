#include "table.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>

void table_start_column(table *sheet, int width, int height) {
    assert(sheet->columns < TABLE_COLUMNS);
    snprintf(sheet->headings[sheet->columns++], sizeof *sheet->headings, "%dx%d", width, height);
    sheet->rows = 0;
}

void table_add(table *sheet, const char *label, int decimals, double value) {
    assert(sheet->rows < TABLE_ROWS);
    sheet->labels[sheet->rows] = label;
    sheet->decimals[sheet->rows] = decimals;
    sheet->cells[sheet->rows++][sheet->columns - 1] = value;
}

void table_print(const table *sheet) {
    printf("\n| %s |", sheet->title);
    for (int column = 0; column < sheet->columns; column++) printf(" %s |", sheet->headings[column]);
    printf("\n|---|");
    for (int column = 0; column < sheet->columns; column++) printf("--:|");
    for (int row = 0; row < sheet->rows; row++) {
        printf("\n| %s |", sheet->labels[row]);
        for (int column = 0; column < sheet->columns; column++) {
            const double value = sheet->cells[row][column];
            if (isnan(value)) {
                printf(" not run |");
            } else {
                printf(" %.*f |", sheet->decimals[row], value);
            }
        }
    }
    printf("\n");
}
