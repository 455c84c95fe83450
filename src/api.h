#ifndef WEBPX_H
#define WEBPX_H

#include "api/common.h"
#include "api/decoding.h"
#include "api/encoding.h"

#endif
