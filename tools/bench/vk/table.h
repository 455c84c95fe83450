/* A Markdown table that is filled column by column. */
#ifndef BENCH_VK_TABLE_H
#define BENCH_VK_TABLE_H

enum { TABLE_ROWS = 20, TABLE_COLUMNS = 3 };

/* Starts zeroed, but for its title. */
typedef struct table {
    const char *title;
    char headings[TABLE_COLUMNS][24];
    const char *labels[TABLE_ROWS];
    int decimals[TABLE_ROWS];
    double cells[TABLE_ROWS][TABLE_COLUMNS];
    int columns, rows;
} table;

void table_start_column(table *sheet, int width, int height);

/* Every column takes the same rows in the same order. NAN is a figure that could not be had. */
void table_add(table *sheet, const char *label, int decimals, double value);

void table_print(const table *sheet);

#endif
