/* The lossy encoder's entry point. */
#ifndef WEBPXI_ENCODE_LOSSY_H
#define WEBPXI_ENCODE_LOSSY_H

#include "file.h"

#endif
