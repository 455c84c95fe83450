/* Finding the pictures under a folder. */
#ifndef CLI_TREE_H
#define CLI_TREE_H

typedef struct tree_walk {
    void (*found)(void *user, const char *path, const char *path_in_tree);
    void *user;
    const char *avoided;       /* a folder to stay out of, unless it is the root; or NULL */
    int passed_over, failures; /* counts of other files, and of folders that could not be read */
} tree_walk;

/* Goes by extension, in either case, and in order of name. Links to files are taken, and links to folders are not, so
   nothing can loop. Reports its own failures. */
void walk_tree(tree_walk *walk, const char *root);

#endif
